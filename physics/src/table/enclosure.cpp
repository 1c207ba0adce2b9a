#include "enclosure.h"

#include <algorithm>
#include <numbers>

namespace baize {
namespace {

constexpr double halfTurn = std::numbers::pi;

/// The total angle of the bearings from a point along which no cushion or pocket lies.
double openAngleAt(const TableGeometry &table, const Vec3 &point)
{
    std::vector<std::pair<double, double>> covered; // from and to, between -halfTurn and halfTurn
    const auto cover = [&](double middle, double half) {
        const double from = std::remainder(middle - half, 2 * halfTurn);
        const double to = from + 2 * half;
        covered.emplace_back(from, std::min(to, halfTurn));
        if (to > halfTurn)
            covered.emplace_back(-halfTurn, to - 2 * halfTurn);
    };
    const auto bearingTo = [&](const Vec3 &other) { return std::atan2(other.y() - point.y(), other.x() - point.x()); };
    for (const Line &line : table.lines) {
        const double turn = std::remainder(bearingTo(line.to) - bearingTo(line.from), 2 * halfTurn);
        cover(bearingTo(line.from) + turn / 2, std::abs(turn) / 2);
    }
    for (const auto *circles : {&table.arcs, &table.pockets}) {
        for (const Circle &circle : *circles) {
            if (const double distance = (circle.center - point).head<2>().norm(); distance > circle.radius)
                cover(bearingTo(circle.center), std::asin(circle.radius / distance));
        }
    }

    std::ranges::sort(covered);
    double open = 0;
    double reached = -halfTurn;
    for (const auto &[from, to] : covered) {
        open += std::max(from - reached, 0.0);
        reached = std::max(reached, to);
    }
    return open + halfTurn - reached;
}

} // namespace

bool isEnclosed(const TableGeometry &table, const Vec3 &point)
{
    constexpr double narrow = halfTurn / 6; // a goal cut in a cushion, or corners that were typed and do not quite meet

    return openAngleAt(table, point) < narrow;
}

bool isInTheOpen(const TableGeometry &table, const Vec3 &point)
{
    return openAngleAt(table, point) >= halfTurn;
}

bool isClosed(const TableGeometry &table)
{
    constexpr double probe = 1e-3; // m to either side of the cushion

    if (table.lines.empty())
        return false;
    const Line &outermost
        = *std::ranges::min_element(table.lines, {}, [](const Line &line) { return line.from.x() + line.to.x(); });
    const Vec3 middle = (outermost.from + outermost.to) / 2;
    const Vec3 across = probe * Vec3::UnitZ().cross(outermost.to - outermost.from).normalized();
    return isEnclosed(table, middle + across) || isEnclosed(table, middle - across);
}

} // namespace baize
