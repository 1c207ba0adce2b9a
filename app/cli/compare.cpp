#include "analysis/comparison.h"
#include "analysis/event_text.h"
#include "files/profile_file.h"
#include "play/shooting.h"
#include "workshop.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

Json eventToJson(const ReplayFile &file, std::optional<std::size_t> index)
{
    if (!index)
        return nullptr;
    const Event &event = file.outcome.events[*index];
    return {{"event", *index},
            {"time", event.time},
            {"type", nameOf(event.type)},
            {"model", modelOf(file.shot.physics, event)},
            {"text", describe(file.shot.layout, file.outcome, event)}};
}

Json comparisonToJson(const ReplayFile &first, const ReplayFile &second)
{
    const auto [parting, distances] = baize::compare(first.shot.shot(), first.outcome, second.outcome);
    Json json = {{"format", "baize-comparison"}, {"version", 1}, {"name", first.shot.name}, {"parting", nullptr}};
    if (parting)
        json["parting"] = {{"time", parting->time},
                           {"first", eventToJson(first, parting->first)},
                           {"second", eventToJson(second, parting->second)}};
    for (std::size_t ball = 0; ball < distances.size(); ++ball)
        json["balls"].push_back({{"id", first.shot.layout.ids[ball]}, {"distance", distances[ball]}});
    return json;
}

} // namespace

int compare(const Options &options)
{
    Workshop workshop(options, 1);
    const Recipe other = valueOf(loadRecipe(QString::fromStdString(options.other)));
    std::optional<int> status;
    while (const auto document = workshop.input().next()) {
        const auto line = workshop.replayOf(*document).and_then([&](const ReplayFile &first) {
            return simulateShot(first.shot.layout, first.shot.strike,
                                *workshop.physicsFor(other.on(first.shot.layout.preset->kind)), false)
                .map([&](const ReplayFile &second) { return toLine(comparisonToJson(first, second)); });
        });
        const std::string message = line ? "" : fmt::format("{}: {}", workshop.placeOf(*document), line.error());
        status = line ? status.value_or(done) : complain(message);
        fmt::print("{}\n", line ? *line : errorLine(*document, message));
    }
    return status ? *status : complain(workshop.inputName() + " holds no shot");
}

} // namespace baize::cli
