#include "aiming.h"

#include "angles.h"

#include <algorithm>

namespace baize {

bool isCornerPocket(const TableGeometry &table, std::size_t pocket)
{
    return std::abs(table.pockets[pocket].center.x() - table.length / 2) > table.length / 4;
}

PocketLine lineToPocket(const TableGeometry &table, std::size_t pocket, const Vec3 &from, double radius)
{
    constexpr double cornerInset = 0.75; // radii: near where the lines of balls along the two rails cross
    constexpr double hanging = 2.5;      // radii from that point within which a ball is aimed at the hole itself

    // At a side, the target is the middle of the mouth.
    const Vec3 &centre = table.pockets[pocket].center;
    const double inset = isCornerPocket(table, pocket) ? cornerInset * radius : 0;
    const Vec3 target(std::max(std::min(centre.x(), table.length - inset), inset),
                      std::max(std::min(centre.y(), table.width - inset), inset), 0);
    const Vec3 inward = (centre - target).normalized();
    const Vec3 way = target - flat(from);
    const bool isInJaws = way.dot(inward) < radius && way.norm() < hanging * radius;
    return {isInJaws ? Vec3(centre - flat(from)) : way, inward};
}

double directionForCut(const Layout &layout, std::size_t cueBall, std::size_t ball, double cut)
{
    // The line of aim passes the ball's centre at the sum of the radii times the cut's sine.
    const Vec3 line = flat(layout.position(ball) - layout.position(cueBall));
    const double reach = layout.balls[cueBall].params.radius + layout.balls[ball].params.radius;
    return directionOf(line) - std::asin(reach * std::sin(cut) / std::max(line.norm(), reach));
}

double cutForPocket(const Layout &layout, std::size_t cueBall, std::size_t ball, std::size_t pocket)
{
    const double radius = layout.balls[ball].params.radius;
    const Vec3 send = lineToPocket(layout.table.geometry(), pocket, layout.position(ball), radius).way.normalized();
    // A hair short, so that a cue ball which is frozen in line still has a way to go.
    const double reach = (1 - 1e-9) * (layout.balls[cueBall].params.radius + radius);
    const Vec3 ghost = layout.position(ball) - reach * send;
    return turnBetween(ghost - layout.position(cueBall), send);
}

} // namespace baize
