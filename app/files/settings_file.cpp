#include "settings_file.h"

#include <nlohmann/json.hpp>

namespace baize {
namespace {

constexpr auto qualityNames = std::to_array<std::string_view>({"low", "medium", "high"});
constexpr auto aidNames = std::to_array<std::string_view>({"none", "ghost_ball", "full_paths"});
constexpr std::array flags{std::pair("has_seen_hint", &Settings::hasSeenHint),
                           std::pair("imperial", &Settings::isImperial),
                           std::pair("pot_chance", &Settings::showsPotChance)};

} // namespace

Settings readSettings(const Node &node)
{
    node.expectFormat("baize-settings", 1);
    node.allowOnly({"format", "version", "physics", "quality", "aid", "volume", "has_seen_hint", "players", "imperial",
                    "pot_chance", "recent"});
    Settings settings;
    if (const auto physics = node.find("physics"))
        settings.physics = readProfileSet(*physics);
    if (const auto quality = node.find("quality"))
        settings.quality = static_cast<Quality>(quality->oneOf(qualityNames));
    if (const auto aid = node.find("aid"))
        settings.aid = static_cast<Aid>(aid->oneOf(aidNames));
    settings.volume = node.numberOr("volume", settings.volume, 0, 1);
    for (const auto &[key, flag] : flags) {
        if (const auto given = node.find(key))
            settings.*flag = given->flag();
    }
    if (const auto recent = node.find("recent"))
        std::ranges::transform(recent->items(100), std::back_inserter(settings.recent), &Node::text);
    if (const auto players = node.find("players"))
        std::ranges::transform(players->items(2), settings.players.begin(), &Node::text);
    return settings;
}

Json toJson(const Settings &settings)
{
    Json json = {{"format", "baize-settings"},
                 {"version", 1},
                 {"physics", changesToJson(settings.physics)},
                 {"aid", aidNames.at(static_cast<std::size_t>(settings.aid))},
                 {"volume", settings.volume},
                 {"recent", settings.recent},
                 {"players", Json::array({settings.players[0], settings.players[1]})}};
    for (const auto &[key, flag] : flags)
        json[key] = settings.*flag;
    if (settings.quality)
        json["quality"] = qualityNames.at(static_cast<std::size_t>(*settings.quality));
    return json;
}

} // namespace baize
