#pragma once

#include "search/approach.h"
#include "search/box_set.h"

#include <baize/physics/table_plan.h>

#include <optional>

namespace baize {

/// What a ball off the cloth can meet on a solid table, besides the cushions' noses.
///
/// Each is a piece. The first pieces are the surfaces themselves: the top of each line and arc, each pocket's rim, and
/// the rail. The rest are the facets that make up the cushions' tops and the pockets' backs.
class Solid {
public:
    /// A flat, convex polygon.
    struct Facet {
        Facet(std::vector<Vec3> outline, int surface);

        [[nodiscard]] Separation from(const Vec3 &point, double reach) const;

        /// A ball on this path cannot touch it any sooner, since it must first come within reach of its plane.
        [[nodiscard]] double soonestTouch(const Path &path, double reach) const
        {
            constexpr double rounding = 1e-8; // m

            const double ahead = (path.position - corners.front()).dot(normal);
            const double gap = std::abs(ahead) - reach - rounding;
            const Vec3 away = std::copysign(1.0, ahead) * normal;
            return gap <= 0 ? 0 : timeToClose(gap, path.velocity.dot(away), path.acceleration.dot(away));
        }

        std::vector<Vec3> corners;
        Vec3 normal = Vec3::Zero(); ///< the corners run counter-clockwise about it
        Box box;
        double lowest = never;
        int surface;
    };

    explicit Solid(const TableGeometry &geometry);

    [[nodiscard]] std::span<const Surface> surfaces() const { return m_surfaces; }
    [[nodiscard]] std::span<const Facet> facets() const { return m_facets; }
    [[nodiscard]] const BoxList &facetBoxes() const { return m_facetBoxes; }
    [[nodiscard]] int rimPiece(std::size_t pocket) const { return static_cast<int>(m_firstRim + pocket); }
    [[nodiscard]] int railPiece() const { return static_cast<int>(m_rail); }
    [[nodiscard]] int facetPiece(std::size_t facet) const { return static_cast<int>(m_rail + 1 + facet); }
    [[nodiscard]] int surfaceOf(int piece) const;
    [[nodiscard]] int backOf(std::size_t pocket) const { return static_cast<int>(m_rail + 1 + pocket); }

    /// A pocket that no two jaws lead into has no back, and takes a ball as on a table that is not solid.
    [[nodiscard]] bool hasBack(std::size_t pocket) const { return !m_outward[pocket].isZero(0); }

    /// Whether a ball that crosses a pocket's rim is too slow to skip out, or is heading clear of the jaws for the
    /// back.
    [[nodiscard]] bool isGoingDown(std::size_t pocket, const Vec3 &velocity) const;

    /// False for a ball that was put down over the hole, and so crossed no rim.
    [[nodiscard]] bool isAtRim(std::size_t pocket, const Vec3 &centre) const;

    [[nodiscard]] double railTop() const { return m_geometry.noseHeight + railAboveNose; }
    [[nodiscard]] bool isOverRail(const Vec3 &point) const;

    /// From the slate round a pocket, which is the rim for a point over the hole. The hole is round in front, and runs
    /// straight on under the back.
    [[nodiscard]] HollowSeparation fromSlate(std::size_t pocket, const Vec3 &point, double reach) const;

    /// From the ball's centre to where it touches the piece. Empty for the top of a line or an arc.
    [[nodiscard]] std::optional<Vec3> contactNormal(const Ball &ball, int piece) const;

private:
    void addTop(const TablePlan::Cushion &cushion);
    void addBack(const TablePlan::Throat &throat);

    const TableGeometry &m_geometry;
    std::vector<Surface> m_surfaces;
    std::vector<Facet> m_facets;
    BoxList m_facetBoxes;
    std::vector<Circle> m_cuts;  ///< out of the rail
    std::vector<Vec3> m_outward; ///< by pocket: the unit vector towards its back, or zero
    std::size_t m_firstRim = 0;
    std::size_t m_rail = 0;
};

} // namespace baize
