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

std::string_view featureOf(const TableGeometry &geometry, const Event &event)
{
    const auto index = static_cast<std::size_t>(event.feature);
    if (event.feature < 0)
        return {};
    if (event.type == EventType::LinearCushion)
        return geometry.lines.at(index).id;
    return (event.type == EventType::Pocket ? geometry.pockets : geometry.arcs).at(index).id;
}

} // namespace baize
