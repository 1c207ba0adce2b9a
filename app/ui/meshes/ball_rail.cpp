#include "ball_rail.h"

#include "table/angles.h"

#include <baize/physics/table_plan.h>

namespace baize::ui {
namespace {

constexpr double bendRadius = 0.055; // m
constexpr double railSlope = 5 * degree;
constexpr double bendLength = bendRadius * (90 * degree - railSlope);

} // namespace

BallRail::BallRail(const TableGeometry &table, const Circle &pocket)
    : m_ring(pocket.center.x(), pocket.center.y(), ringHeight)
{
    // Towards the middle of the table's side, and out towards the edge of the rail, where the balls can be seen.
    const double out = std::clamp(0.125 - beyondBed(table, pocket.center), 0.0, 0.1) / length;
    m_heading
        = Vec3(pocket.center.x() < 0.25 * table.length ? 1 : -1, pocket.center.y() < table.width / 2 ? -out : out, 0)
              .normalized();
}

Vec3 BallRail::at(double along) const
{
    const double turn = std::min(along, bendLength) / bendRadius;
    const Vec3 way = std::sin(turn) * m_heading - std::cos(turn) * Vec3::UnitZ();
    return m_ring + bendRadius * ((1 - std::cos(turn)) * m_heading - std::sin(turn) * Vec3::UnitZ())
           + std::max(along - bendLength, 0.0) * way;
}

std::optional<double> BallRail::restFor(std::size_t ahead, double radius)
{
    const double along = length - (2 * static_cast<double>(ahead) + 1) * radius;
    return along > 0 ? std::optional(along) : std::nullopt;
}

std::vector<std::vector<std::size_t>> ballsOnRails(const Layout &layout)
{
    const auto &pockets = layout.table.geometry().pockets;
    std::vector<std::vector<std::size_t>> rails(pockets.size());
    if (layout.preset->kind != TableKind::Snooker)
        return rails;
    // Reds are alike and the colours go down in order, so a set's order is that of the pots, once the cue ball is last.
    for (std::size_t count = 1; count <= layout.balls.size(); ++count) {
        const std::size_t ball = count % layout.balls.size();
        const auto pocket = std::ranges::find_if(pockets, [&](const Circle &hole) {
            return flat(layout.position(ball) - hole.center).norm() < hole.radius;
        });
        if (layout.balls[ball].state.motion == Motion::Pocketed && pocket != pockets.end())
            rails[static_cast<std::size_t>(pocket - pockets.begin())].push_back(ball);
    }
    return rails;
}

std::map<std::size_t, Vec3> placesOnRails(const Layout &layout)
{
    const TableGeometry &table = layout.table.geometry();
    const auto rails = ballsOnRails(layout);
    std::map<std::size_t, Vec3> places;
    for (std::size_t pocket = 0; pocket < rails.size(); ++pocket) {
        for (std::size_t ahead = 0; ahead < rails[pocket].size(); ++ahead) {
            const std::size_t ball = rails[pocket][ahead];
            if (const auto along = BallRail::restFor(ahead, layout.balls[ball].params.radius))
                places.emplace(ball, BallRail(table, table.pockets[pocket]).at(*along));
        }
    }
    return places;
}

} // namespace baize::ui
