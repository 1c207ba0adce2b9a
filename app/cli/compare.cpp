#include "analysis/comparison.h"
#include "context.h"
#include "files/profile_file.h"
#include "play/shooting.h"
#include "text/events.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

Json eventToJson(const PlayedShot &file, std::optional<std::size_t> index)
{
    if (!index)
        return nullptr;
    const Event &event = file.outcome.events[*index];
    return {{"event", *index},
            {"time", event.time},
            {"type", infoOf(event.type).name},
            {"model", file.modelOf(event)},
            {"text", inWords(file, event)}};
}

Json comparisonToJson(const PlayedShot &first, const PlayedShot &second)
{
    const auto [parting, distances] = baize::compare(first.shot.shot(), first.outcome, second.outcome);
    Json json = {{"format", "baize-comparison"}, {"version", 1}, {"name", first.shot.name}, {"parting", nullptr}};
    if (parting)
        json["parting"] = {{"time", parting->time},
                           {"first", eventToJson(first, parting->first)},
                           {"second", eventToJson(second, parting->second)}};
    for (std::size_t ball = 0; ball < distances.size(); ++ball)
        json["balls"].push_back({{"id", first.shot.layout.id(ball)}, {"distance", distances[ball]}});
    return json;
}

} // namespace

int compare(const Options &options)
{
    CommandContext context(options, 1);
    const ProfileSet other = valueOf(loadProfileSet(QString::fromStdString(options.other)));
    std::optional<int> status;
    while (const auto document = context.input().next()) {
        const auto line = context.replayOf(*document).and_then([&](const PlayedShot &first) {
            return simulateShot(first.shot.layout, first.shot.strike,
                                *context.physicsFor(other.on(first.shot.layout.preset->kind)), false)
                .map([&](const PlayedShot &second) { return toLine(comparisonToJson(first, second)); });
        });
        const std::string message
            = line ? "" : fmt::format("{}: {}", context.placeOf(*document), inWords(line.error()));
        status = line ? status.value_or(done) : complain(message);
        fmt::print("{}\n", line ? *line : errorLine(document->line, message));
    }
    return status ? *status : complain(context.inputName() + " holds no shot");
}

} // namespace baize::cli
