#include "layout.h"

#include "angles.h"

#include <algorithm>

namespace baize {

std::optional<std::size_t> Layout::find(std::string_view id) const
{
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - ids.begin());
}

void Layout::place(std::size_t ball, const Vec3 &point)
{
    balls[ball].state = {.position = {point.x(), point.y(), balls[ball].params.radius}};
}

void Layout::add(std::string id, const Vec3 &point)
{
    ids.push_back(std::move(id));
    balls.push_back({{}, preset->ball});
    place(balls.size() - 1, point);
}

bool Layout::hasRoom(std::size_t ball, const Vec3 &point, double margin) const
{
    constexpr double rounding = 1e-9; // m

    const BallParams &params = balls[ball].params;
    const Ball placed{{.position = {point.x(), point.y(), params.radius}}, params};
    const auto swallows = [&](const Circle &pocket) { return (flat(point) - pocket.center).norm() <= pocket.radius; };
    if (!table.isOverBed(point) || table.nearestCushion(placed).gap < -rounding
        || std::ranges::any_of(table.geometry().pockets, swallows))
        return false;
    for (std::size_t other = 0; other < balls.size(); ++other) {
        const double least = params.radius + balls[other].params.radius + margin - rounding;
        if (other != ball && isUp(other) && (position(other) - placed.state.position).norm() < least)
            return false;
    }
    return true;
}

const TablePreset &defaultTablePreset()
{
    return *findTablePreset("pool-9ft");
}

const Table &presetTable(const TablePreset &preset)
{
    static const std::vector<Table> tables = [] {
        std::vector<Table> all;
        for (const TablePreset &each : tablePresets())
            all.emplace_back(buildGeometry(each));
        return all;
    }();
    return tables.at(static_cast<std::size_t>(&preset - tablePresets().data()));
}

Layout emptyLayout(const TablePreset &preset)
{
    return {&preset, presetTable(preset), {}, {}};
}

} // namespace baize
