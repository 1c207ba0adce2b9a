#include "layout.h"

#include "angles.h"

#include <baize/physics/table_plan.h>

#include <algorithm>

namespace baize {

std::optional<std::size_t> Layout::find(std::string_view id) const
{
    const auto found = std::ranges::find(labels, id, &BallLabel::id);
    if (found == labels.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - labels.begin());
}

std::vector<BallLabel> Layout::labelsOf(std::span<const std::size_t> some) const
{
    std::vector<BallLabel> found;
    for (const std::size_t ball : some)
        found.push_back(labels[ball]);
    return found;
}

bool Layout::isAtRest() const
{
    return std::ranges::all_of(balls, [](const Ball &ball) {
        return ball.state.motion == Motion::Stationary || !isInPlay(ball.state.motion);
    });
}

std::vector<std::size_t> Layout::ballsUp() const
{
    return ballsUp([](const BallLabel &) { return true; });
}

void Layout::place(std::size_t ball, const Vec3 &point)
{
    balls[ball].state = {.position = {point.x(), point.y(), balls[ball].params.radius}};
}

void Layout::add(BallLabel label, const Vec3 &point)
{
    balls.push_back({{}, ballOn(*preset, label)});
    labels.add(std::move(label));
    place(balls.size() - 1, point);
}

void Layout::remove(std::size_t ball)
{
    labels.remove(ball);
    balls.erase(balls.begin() + static_cast<std::ptrdiff_t>(ball));
}

bool Layout::hasRoom(std::size_t ball, const Vec3 &point, double margin) const
{
    constexpr double rounding = 1e-9; // m

    const BallParams &params = balls[ball].params;
    const Ball placed{{.position = {point.x(), point.y(), params.radius}}, params};
    const auto swallows = [&](const Circle &pocket) { return (flat(point) - pocket.center).norm() <= pocket.radius; };
    if (!isOverOpenCloth(table, placed)
        && (!table.isOverBed(point) || table.nearestCushion(placed).gap < -rounding
            || std::ranges::any_of(table.geometry().pockets, swallows)))
        return false;
    for (std::size_t other = 0; other < balls.size(); ++other) {
        const double least = params.radius + balls[other].params.radius + margin - rounding;
        if (other != ball && isUp(other) && (position(other) - placed.state.position).norm() < least)
            return false;
    }
    return true;
}

BallParams ballOn(const TablePreset &preset, const BallLabel &ball)
{
    constexpr BallParams smallCueBall{0.097, 0.0238125}; // 1 7/8 in

    return preset.kind == TableKind::English && ball.kind == BallKind::Cue ? smallCueBall : preset.ball;
}

const TablePreset &defaultTablePreset()
{
    return *findTablePreset("pool-9ft");
}

Table presetTable(const TablePreset &preset)
{
    static const std::vector<Table> tables = [] {
        std::vector<Table> all;
        for (const TablePreset &each : tablePresets())
            all.emplace_back(buildGeometry(each));
        return all;
    }();
    for (std::size_t index = 0; index < tables.size(); ++index) {
        if (&preset == &tablePresets()[index])
            return tables[index];
    }
    return Table(buildGeometry(preset)); // a copy, which may have been changed
}

const Table &openBed()
{
    static const Table open(
        TableGeometry{.length = 2 * openBedReach, .width = 2 * openBedReach, .lines = {}, .arcs = {}, .pockets = {}});
    return open;
}

Layout emptyLayout(const TablePreset &preset)
{
    return {&preset, presetTable(preset), {}, {}};
}

} // namespace baize
