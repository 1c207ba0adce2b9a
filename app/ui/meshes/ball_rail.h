#pragma once

#include "table/layout.h"

#include <map>

namespace baize::ui {

/// The wires that carry a snooker ball from the ring under its net, along the side of the table.
class BallRail {
public:
    static constexpr double ringHeight = -0.135; // m
    static constexpr double length = 0.56;       // m

    BallRail(const TableGeometry &table, const Circle &pocket);

    /// Returns where a ball's centre is when it is this far along the rail from the ring.
    [[nodiscard]] Vec3 at(double along) const;

    /// Returns how far along the rail a ball stops behind `ahead` others. It is empty when there is no room for the
    /// ball.
    [[nodiscard]] static std::optional<double> restFor(std::size_t ahead, double radius);

    /// Returns the level unit vector that the rail runs along.
    [[nodiscard]] const Vec3 &heading() const { return m_heading; }

private:
    Vec3 m_ring;
    Vec3 m_heading;
};

/// Returns the balls that lie on each pocket's rail, from the far end. Only a snooker table has any.
[[nodiscard]] std::vector<std::vector<std::size_t>> ballsOnRails(const Layout &layout);

/// Returns where each ball on a rail lies, by the ball's index.
[[nodiscard]] std::map<std::size_t, Vec3> placesOnRails(const Layout &layout);

} // namespace baize::ui
