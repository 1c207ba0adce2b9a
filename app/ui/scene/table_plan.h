#pragma once

#include "mesh.h"

#include <baize/physics/table.h>

namespace baize::ui {

/// From the playing surface to the outside of the rails, and down to the floor.
constexpr double railWidth = 0.172; // m
constexpr double tableHeight = 0.76;

/// The physics' lines and circles, joined up into the parts that a table is made of.
struct TablePlan {
    struct Cushion {
        Outline nose; ///< from the back of one jaw to the back of the other, with the table on its left
        Vec3 back;    ///< the unit vector into the rail
        Vec3 onEdge;  ///< any point of the edge of the playing surface that it lies on

        [[nodiscard]] double depthOf(const Vec3 &point) const { return (point - onEdge).dot(back); }
    };

    /// The cut in the rail behind a pocket: a circle through the backs of its two jaws.
    struct Throat {
        Vec3 centre;
        double radius;
        double from; ///< angles of the jaws; counter-clockwise from one to the other is through the rail
        double to;
    };

    explicit TablePlan(const TableGeometry &geometry);

    std::vector<Cushion> cushions;
    std::vector<Throat> throats;
    std::vector<Line> walls; ///< lines and arcs that are no part of a rail
    std::vector<Circle> posts;
};

} // namespace baize::ui
