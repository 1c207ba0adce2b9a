#pragma once

#include "leg.h"

#include <baize/physics/table.h>

namespace baize {

/// A rectangle in plan. The default one is empty.
struct Box {
    Vec2 low = Vec2::Constant(never);
    Vec2 high = Vec2::Constant(-never);

    [[nodiscard]] static Box bedOf(const TableGeometry &table)
    {
        return {Vec2::Zero(), Vec2(table.length, table.width)};
    }

    [[nodiscard]] static Box around(const Vec3 &point, double margin)
    {
        return Box{point.head<2>(), point.head<2>()}.grown(margin);
    }

    /// Everywhere that a path goes from time zero to `time`.
    [[nodiscard]] static Box swept(const PlanPath &path, double time)
    {
        // A parabola stays inside the triangle of its ends and the point where their tangents meet.
        const Vec2 &start = path.position;
        const Vec2 corner = start + 0.5 * time * path.velocity;
        const Vec2 end = corner + 0.5 * time * path.velocityAt(time);
        return {start.cwiseMin(corner).cwiseMin(end), start.cwiseMax(corner).cwiseMax(end)};
    }

    [[nodiscard]] Box united(const Box &other) const { return {low.cwiseMin(other.low), high.cwiseMax(other.high)}; }

    [[nodiscard]] Box grown(double margin) const { return {low.array() - margin, high.array() + margin}; }

    [[nodiscard]] bool holds(const Box &other) const
    {
        return (other.low - low).cwiseMin(high - other.high).minCoeff() > 0;
    }

    [[nodiscard]] bool meets(const Box &other) const
    {
        return low.x() <= other.high.x() && other.low.x() <= high.x() && low.y() <= other.high.y()
               && other.low.y() <= high.y();
    }
};

} // namespace baize
