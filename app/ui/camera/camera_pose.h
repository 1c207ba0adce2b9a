#pragma once

#include "table/angles.h"

#include <Eigen/Geometry>

namespace baize::ui {

/// Where a camera stands, what it looks at, and through what lens. Angles are in radians.
struct CameraPose {
    static constexpr double usualField = 34 * degree;

    [[nodiscard]] static CameraPose looking(const Vec3 &from, const Vec3 &at, double field = usualField)
    {
        const Vec3 way = at - from;
        return {at, directionOf(way), std::atan2(-way.z(), flat(way).norm()), way.norm(), field};
    }

    /// The matrix's columns are the camera's right, up and backward directions.
    [[nodiscard]] Eigen::Matrix3d axes() const
    {
        const Vec3 right = headingOf(yaw).cross(Vec3::UnitZ());
        const Vec3 backward = std::sin(pitch) * Vec3::UnitZ() - std::cos(pitch) * headingOf(yaw);
        return (Eigen::Matrix3d() << right, backward.cross(right), backward).finished();
    }

    [[nodiscard]] Vec3 position() const { return target + distance * axes().col(2); }

    Vec3 target = Vec3::Zero();
    double yaw = 0;
    double pitch = 0;
    double distance = 1;
    double field = usualField; ///< the angle from the top of the view to the bottom
    double perspective = 1;    ///< from 1 down to 0, which is orthographic; the target stays the same size
};

} // namespace baize::ui
