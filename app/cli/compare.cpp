#include "analysis/comparison.h"
#include "context.h"
#include "match/shooting.h"
#include "setup/same_launch.h"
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

Json comparisonToJson(const PlayedShot &first, const PlayedShot &second, bool isSameLaunch)
{
    const auto [parting, distances] = baize::compare(first.shot.shot(), first.outcome, second.outcome);
    Json json = {{"format", "baize-comparison"},
                 {"version", 1},
                 {"name", first.shot.name},
                 {"same_launch", isSameLaunch},
                 {"parting", nullptr}};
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
    Input input(options.file);
    CommandContext context(options, 1);
    const ChosenPhysics other = choosePhysics(options.other);
    std::optional<int> status;
    while (const auto item = input.next()) {
        const auto line = context.replayOf(*item).and_then([&](const PlayedShot &first) {
            const Profile profile = other.inPlaceOf(first.shot.physics, first.shot.layout.preset->kind);
            const auto physics = context.physicsFor(profile);
            const auto held = options.sameLaunch ? withLaunchOf(first, *physics) : std::nullopt;
            return simulateShot(first.shot.layout, first.shot.strike, held ? *held : *physics, false)
                .map([&](const PlayedShot &second) {
                    return toLine(comparisonToJson(first, second, held.has_value()));
                });
        });
        const std::string message = line ? "" : fmt::format("{}: {}", item->place, inWords(line.error()));
        status = line ? status.value_or(done) : complain(message);
        printOut("{}\n", line ? *line : errorLine(item->document.line, message));
    }
    return status ? *status : complain(input.name() + " holds no shot");
}

} // namespace baize::cli
