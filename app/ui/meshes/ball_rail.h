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

    /// Where a ball's centre is, this far from the ring.
    [[nodiscard]] Vec3 at(double along) const;

    /// How far along a ball stops behind `ahead` others. Empty when there is no room for it.
    [[nodiscard]] static std::optional<double> restFor(std::size_t ahead, double radius);

    /// The level unit vector that it runs along.
    [[nodiscard]] const Vec3 &heading() const { return m_heading; }

private:
    Vec3 m_ring;
    Vec3 m_heading;
};

/// For each pocket, the balls that lie on its rail, from the far end. There are none but on a snooker table.
[[nodiscard]] std::vector<std::vector<std::size_t>> ballsOnRails(const Layout &layout);

/// Where each of those lies, by its index.
[[nodiscard]] std::map<std::size_t, Vec3> placesOnRails(const Layout &layout);

} // namespace baize::ui
