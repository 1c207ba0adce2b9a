#include <baize/physics/table_plan.h>

#include "enclosure.h"

#include <algorithm>
#include <numbers>
#include <optional>

namespace baize {
namespace {

using Outline = std::vector<Vec3>;

constexpr double fullTurn = 2 * std::numbers::pi;

double bearingOf(const Vec3 &way)
{
    return std::atan2(way.y(), way.x());
}

/// Points this close are meant to be one.
constexpr double joined = 1e-4; // m

bool isOnRim(const Circle &circle, const Vec3 &point)
{
    return std::abs((point - circle.center).norm() - circle.radius) < joined;
}

/// From one end of a rail to the back of the cushion: round the arc and along the jaw that meet there, which
/// are then no longer loose.
Outline jawFrom(const Vec3 &end, const TablePlan::Cushion &cushion, TablePlan &plan)
{
    const auto arc = std::ranges::find_if(plan.posts, [&](const Circle &circle) { return isOnRim(circle, end); });
    for (auto jaw = plan.walls.begin(); jaw != plan.walls.end(); ++jaw) {
        const bool isReversed = cushion.depthOf(jaw->from) > cushion.depthOf(jaw->to);
        const Vec3 near = isReversed ? jaw->to : jaw->from;
        const Vec3 far = isReversed ? jaw->from : jaw->to;
        const bool isRounded = arc != plan.posts.end();
        if (cushion.depthOf(far) < joined || !(isRounded ? isOnRim(*arc, near) : (near - end).norm() < joined))
            continue;
        Outline points{end};
        if (isRounded) {
            const double from = bearingOf(end - arc->center);
            const double turn = std::remainder(bearingOf(near - arc->center) - from, fullTurn);
            points = arcOf(arc->center, arc->radius, from, from + turn);
            plan.posts.erase(arc);
        }
        points.push_back(far);
        plan.walls.erase(jaw);
        return points;
    }
    return {end};
}

std::optional<TablePlan::Throat> throatOf(const Circle &pocket, const std::vector<TablePlan::Cushion> &cushions)
{
    std::optional<Vec3> before; // going counter-clockwise round the table
    std::optional<Vec3> after;
    for (const TablePlan::Cushion &cushion : cushions) {
        if ((cushion.nose.back() - pocket.center).norm() < 1.2 * pocket.radius)
            before = cushion.nose.back();
        if ((cushion.nose.front() - pocket.center).norm() < 1.2 * pocket.radius)
            after = cushion.nose.front();
    }
    if (!before || !after)
        return std::nullopt;
    const Vec3 middle = (*before + *after) / 2;
    const Vec3 outward = (*after - *before).normalized().cross(Vec3::UnitZ());
    const double half = (*after - *before).norm() / 2;
    const double depth = std::max((pocket.center - middle).dot(outward) + pocket.radius, half);
    const double radius = (half * half + depth * depth) / (2 * depth);
    const Vec3 centre = middle + (depth - radius) * outward;
    const double halfTurn = std::atan2(half, radius - depth);
    return {{centre, radius, bearingOf(outward) - halfTurn, bearingOf(outward) + halfTurn}};
}

} // namespace

Outline arcOf(const Vec3 &centre, double radius, double from, double to)
{
    constexpr double widestStep = fullTurn / 48;

    const int steps = static_cast<int>(std::abs(to - from) / widestStep) + 1;
    Outline points;
    for (int step = 0; step <= steps; ++step) {
        const double angle = std::lerp(from, to, static_cast<double>(step) / steps);
        points.emplace_back(centre + radius * Vec3(std::cos(angle), std::sin(angle), 0));
    }
    return points;
}

std::optional<Vec3> outsideOf(const TableGeometry &table, const Line &line)
{
    constexpr double probe = 1e-3; // m to either side of the cushion

    const Vec3 middle = (line.from + line.to) / 2;
    const Vec3 left = Vec3::UnitZ().cross(line.to - line.from).normalized();
    const bool isLeftInside = isEnclosed(table, middle + probe * left);
    if (isLeftInside == isEnclosed(table, middle - probe * left))
        return std::nullopt;
    return isLeftInside ? Vec3(-left) : left;
}

TablePlan::TablePlan(const TableGeometry &geometry)
    : walls(geometry.lines)
    , posts(geometry.arcs)
{
    const Vec3 corner(geometry.length, geometry.width, 0);
    const std::array<Cushion, 4> edges{Cushion{{}, -Vec3::UnitY(), Vec3::Zero()}, Cushion{{}, Vec3::UnitX(), corner},
                                       Cushion{{}, Vec3::UnitY(), corner}, Cushion{{}, -Vec3::UnitX(), Vec3::Zero()}};
    for (const Cushion &edge : edges) {
        const auto isOnEdge = [&](const Line &line) {
            return std::abs(edge.depthOf(line.from)) < joined && std::abs(edge.depthOf(line.to)) < joined;
        };
        for (std::size_t index = 0; index < geometry.lines.size(); ++index) {
            if (const Line &line = geometry.lines[index]; isOnEdge(line)) {
                const bool isReversed = (line.to - line.from).cross(edge.back).z() > 0;
                cushions.push_back({isReversed ? Outline{line.to, line.from} : Outline{line.from, line.to}, edge.back,
                                    edge.onEdge, index});
            }
        }
        std::erase_if(walls, isOnEdge);
    }
    for (Cushion &cushion : cushions) {
        const Outline start = jawFrom(cushion.nose.front(), cushion, *this);
        const Outline end = jawFrom(cushion.nose.back(), cushion, *this);
        cushion.nose.assign(start.rbegin(), start.rend());
        cushion.nose.insert(cushion.nose.end(), end.begin(), end.end());
    }
    for (std::size_t pocket = 0; pocket < geometry.pockets.size(); ++pocket) {
        if (const auto throat = throatOf(geometry.pockets[pocket], cushions))
            throats.emplace_back(*throat).pocket = pocket;
    }
}

} // namespace baize
