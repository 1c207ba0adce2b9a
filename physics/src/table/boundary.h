#pragma once

#include "search/box_set.h"
#include "solid.h"

#include <baize/physics/simulator.h>

#include <array>
#include <mutex>

namespace baize {

struct BoundaryHit {
    double time = never;
    EventType type = EventType::Transition;
    int feature = -1; ///< of a surface event, the piece of the Solid
};

/// A table's cushions and pockets, arranged to answer what a ball meets next.
class Boundary {
public:
    explicit Boundary(TableGeometry geometry);

    [[nodiscard]] static const Boundary &of(const Table &table) { return *table.m_boundary; }

    [[nodiscard]] const TableGeometry &geometry() const { return m_geometry; }
    [[nodiscard]] const Box &extent() const { return m_extent; }
    [[nodiscard]] bool isOverBed(const Vec3 &point) const;
    [[nodiscard]] Clearance nearestCushion(const Ball &ball) const;

    /// Built when it is first needed, since most shots never leave the cloth.
    [[nodiscard]] const Solid &solid() const;

    /// From the ball's centre to the nose or the piece that it touches.
    [[nodiscard]] Vec3 contactNormal(const Ball &ball, EventType type, int feature) const;

    /// The surface that a ball meets when it touches a piece of the Solid from here. For a line or an arc that is met
    /// as a cushion, -1.
    [[nodiscard]] int surfaceAt(const Vec3 &centre, double radius, int piece) const;

    /// Calls `visit(type, feature, separation)` for each nose within `reach` of the ball.
    template <class Visitor> void forEachCushionNear(const Ball &ball, double reach, const Visitor &visit) const
    {
        const auto &[state, params] = ball;
        if (openCloth(params.radius, true).holds(Box::around(state.position, reach)))
            return;
        const Box near = Box::around(state.position, 2 * params.radius + reach);
        forEachCushionIn(near, [&](const Cushion &cushion) {
            if (!cushion.box.meets(near))
                return;
            if (const Separation nose = fromNose(cushion, ball.state.position, ball.params.radius); nose.gap < reach)
                visit(cushion.type, cushion.feature, nose);
        });
    }

    /// The pocket whose circle, grown by `margin`, the point is over, or -1.
    [[nodiscard]] int pocketUnder(const Vec3 &point, double margin) const;

    /// On a solid table, how a flight ends if it meets nothing: on the slate, or halfway down a pocket.
    [[nodiscard]] BoundaryHit endOfFlight(const Path &flight, double radius) const;

    /// While its centre is in here, a ball can meet nothing.
    [[nodiscard]] Box openCloth(double radius, bool airborne) const
    {
        const double inset
            = std::max(radius + (airborne ? noseSetback(radius) : 0) + m_cushionIntrusion, m_pocketIntrusion);
        return Box::bedOf(m_geometry).grown(-inset);
    }

    /// The usual end of a path on the cloth that sweeps `centres` and leaves the `open` cloth: a plain rail, or
    /// nothing. Empty if it takes firstHit() to tell.
    [[nodiscard]] std::optional<BoundaryHit> plainRailHit(const PlanPath &path, const Box &centres, const Box &open,
                                                          double radius, double limit) const;

    /// A ball to follow. Times count from the start of the path.
    struct Query {
        const Path &path;
        double radius;
        bool airborne;
        double limit;
        int sparedPocket; ///< one that has just returned the ball to play, or -1
        bool isSolid;     ///< the ball is in the air, and the table is solid
    };

    /// The first cushion, pocket, surface or way off the table before the limit.
    [[nodiscard]] BoundaryHit firstHit(const Query &query) const;

private:
    /// Lines and arcs alike: all within `radius` of a segment, which for an arc has no length.
    struct Cushion {
        Vec3 from;
        Vec3 along;
        double length;
        double radius;
        EventType type;
        int feature;
        Box box;

        [[nodiscard]] SeparationIn<Vec2> inPlanFrom(const Vec2 &point, double reach) const
        {
            const Vec2 offset = point - from.head<2>();
            const Vec2 way = along.head<2>();
            return separation(offset - std::min(std::max(offset.dot(way), 0.0), length) * way, radius + reach);
        }

        [[nodiscard]] Separation inPlanFrom(const Vec3 &point, double reach) const
        {
            const auto [gap, away] = inPlanFrom(Vec2(point.head<2>()), reach);
            return {gap, {away.x(), away.y(), 0}};
        }
    };

    /// A stretch of straight cushion that lies on an edge of the playing surface.
    struct Rail {
        double low;
        double high;
        int feature;
    };

    void addCushion(const Vec3 &from, const Vec3 &to, double radius, EventType type, int feature);
    [[nodiscard]] double intrusion(const Vec3 &from, const Vec3 &to, double radius) const;
    [[nodiscard]] double noseSetback(double radius) const;
    [[nodiscard]] Separation fromNose(const Cushion &cushion, const Vec3 &point, double radius) const;
    /// Over the bed, and not outside the cushions of a table that fills only a part of its rectangle.
    [[nodiscard]] bool holdsLanding(const Vec3 &point) const;
    [[nodiscard]] bool leadsToTable(const Vec3 &point, const Circle &pocket) const;
    /// Calls `visit(cushion)`, in order, for at least those whose boxes meet this one.
    template <class Visitor> void forEachCushionIn(const Box &box, const Visitor &visit) const
    {
        m_cushionBoxes.forEachMeeting(box, [&](std::size_t index) { visit(m_cushions[index]); });
    }

    [[nodiscard]] BoundaryHit searchEverything(const Query &query, double from) const;
    [[nodiscard]] BoundaryHit meetCushion(const Query &query, const Cushion &cushion, double from, double limit) const;
    [[nodiscard]] BoundaryHit flyOverPocket(const Query &query, int index, double from) const;
    [[nodiscard]] BoundaryHit meetPocket(const Query &query, int index, double from, double limit) const;
    [[nodiscard]] BoundaryHit meetRim(const Query &query, int index, double from, double limit) const;
    [[nodiscard]] BoundaryHit meetSolid(const Query &query, double from, double limit) const;

    TableGeometry m_geometry;
    std::vector<Cushion> m_cushions; ///< the lines, then the arcs
    BoxList m_cushionBoxes;
    BoxList m_pocketBoxes;
    std::array<std::vector<Rail>, 4> m_rails; ///< by side: the least x, the greatest x, and the same for y
    double m_cushionIntrusion = 0;            ///< how far any cushion reaches into the playing surface
    double m_pocketIntrusion = 0;
    bool m_hasOwnOutline = false; ///< its cushions are closed, and cut across its rectangle
    Box m_extent;                 ///< a ball that gets out through a gap in the cushions is off the table beyond this
    mutable std::once_flag m_solidBuilt;
    mutable std::optional<Solid> m_solid;
};

} // namespace baize
