#pragma once

#include <baize/physics/table.h>

#include <algorithm>
#include <optional>

// The shape of a solid table, for the engine to meet and the scene to draw.
namespace baize {

/// Whether a ball is plainly clear of every cushion and pocket. It takes a fiftieth as long as nearestCushion().
[[nodiscard]] BAIZE_EXPORT bool isOverOpenCloth(const Table &table, const Ball &ball);

/// From the playing surface to the outside of the rails.
constexpr double railWidth = 0.172; // m

/// How far the top of the rail stands above the cushion's nose. A cushion's top slopes from the one to the other.
constexpr double railAboveNose = 0.006; // m

/// The same for a pocket's back, which makes it 48 mm high on a pool table. Its top slopes down to the rail.
constexpr double backAboveNose = 0.012; // m
constexpr double backWidth = 0.021;     // m

/// How far a pocket's back leans over the hole: the tangent of 13.5°, the middle of the WPA's range.
constexpr double backDraft = 0.24;

/// How far a point lies outside the playing surface, in plan. It is negative inside.
[[nodiscard]] inline double beyondBed(const TableGeometry &table, const Vec3 &point)
{
    return std::max({-point.x(), point.x() - table.length, -point.y(), point.y() - table.width});
}

/// Points along an arc in plan, close enough together to pass for it.
[[nodiscard]] BAIZE_EXPORT std::vector<Vec3> arcOf(const Vec3 &centre, double radius, double from, double to);

/// For a straight cushion with the table on one side and nothing on the other, the unit vector that points away from
/// the table. It is empty for a cushion that balls can reach from both sides.
[[nodiscard]] BAIZE_EXPORT std::optional<Vec3> outsideOf(const TableGeometry &table, const Line &line);

/// A table's lines and circles, joined up into the parts that it is made of.
struct BAIZE_EXPORT TablePlan {
    struct Cushion {
        std::vector<Vec3> nose; ///< from the back of one jaw to the back of the other, with the table on its left
        Vec3 back;              ///< the unit vector into the rail
        Vec3 onEdge;            ///< any point of the edge of the playing surface that it lies on
        std::size_t line = 0;   ///< the index of its straight part

        [[nodiscard]] double depthOf(const Vec3 &point) const { return (point - onEdge).dot(back); }
    };

    /// The cut in the rail behind a pocket: a circle through the backs of its two jaws.
    struct Throat {
        Vec3 centre;
        double radius;
        double from; ///< angles of the jaws; counter-clockwise from one to the other is through the rail
        double to;
        std::size_t pocket = 0;
    };

    explicit TablePlan(const TableGeometry &geometry);

    std::vector<Cushion> cushions;
    std::vector<Throat> throats;
    std::vector<Line> walls; ///< lines and arcs that are no part of a rail
    std::vector<Circle> posts;
};

} // namespace baize
