#pragma once

#include "approach.h"

#include <baize/physics/simulator.h>

#include <array>

namespace baize {

struct BoundaryHit {
    double time = never;
    EventType type = EventType::Transition;
    int feature = -1;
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

    /// From the ball's centre to the nose of the cushion that it touches.
    [[nodiscard]] Vec3 contactNormal(const Ball &ball, EventType type, int feature) const;

    /// While its centre is in here, a ball can meet nothing.
    [[nodiscard]] Box openCloth(double radius, bool airborne) const
    {
        const double inset
            = std::max(radius + (airborne ? noseSetback(radius) : 0) + m_cushionIntrusion, m_pocketIntrusion);
        return {inset, m_geometry.length - inset, inset, m_geometry.width - inset};
    }

    /// A ball to follow. Times count from the start of the path.
    struct Query {
        const Path &path;
        double radius;
        bool airborne;
        double limit;
        int sparedPocket; ///< one that has just returned the ball to play, or -1
    };

    /// The first cushion, pocket or way off the table before the limit.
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

        [[nodiscard]] Separation inPlanFrom(const Vec3 &point, double reach) const;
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
    [[nodiscard]] bool leadsToTable(const Vec3 &point, const Circle &pocket) const;
    [[nodiscard]] BoundaryHit searchEverything(const Query &query, double from) const;
    [[nodiscard]] BoundaryHit meetCushion(const Query &query, const Cushion &cushion, double from, double limit) const;
    [[nodiscard]] BoundaryHit flyOverPocket(const Query &query, int index, double from) const;

    TableGeometry m_geometry;
    std::vector<Cushion> m_cushions;          ///< the lines, then the arcs
    std::array<std::vector<Rail>, 4> m_rails; ///< by side, in the order of a Box's members
    double m_cushionIntrusion = 0;            ///< how far any cushion reaches into the playing surface
    double m_pocketIntrusion = 0;
    Box m_extent; ///< a ball that gets out through a gap in the cushions is off the table beyond this
};

} // namespace baize
