#include "event_types.h"

namespace baize {

std::span<const std::string_view> eventTypeNames()
{
    static const std::vector<std::string_view> all = [] {
        std::vector<std::string_view> names;
        const auto next = [&] { return infoOf(static_cast<EventType>(names.size())).name; };
        while (!next().empty())
            names.push_back(next());
        return names;
    }();
    return all;
}

std::string_view featureOf(const Table &table, const Event &event)
{
    const TableGeometry &geometry = table.geometry();
    const auto index = static_cast<std::size_t>(event.feature);
    if (event.feature < 0)
        return {};
    if (event.type == EventType::Surface)
        return table.surfaces()[index].id;
    if (event.type == EventType::LinearCushion)
        return geometry.lines.at(index).id;
    return (event.type == EventType::Pocket ? geometry.pockets : geometry.arcs).at(index).id;
}

bool hasStrikeFlag(const Outcome &outcome, std::string_view flag)
{
    return std::ranges::any_of(outcome.events, [&](const Event &event) {
        return event.type == EventType::Strike && outcome.hasFlag(event, flag);
    });
}

} // namespace baize
