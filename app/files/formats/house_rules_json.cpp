#include "house_rules_json.h"

#include <nlohmann/json.hpp>

namespace baize {
namespace {

constexpr std::array houseFlags{std::pair("lag", &HouseRules::hasLag),
                                std::pair("winner_breaks", &HouseRules::winnerBreaks),
                                std::pair("bar_8_ball", &HouseRules::isBarEightBall),
                                std::pair("three_ball_rule", &HouseRules::hasThreeBallRule),
                                std::pair("miss_rule", &HouseRules::hasMissRule),
                                std::pair("equalising_inning", &HouseRules::hasEqualisingInning)};

} // namespace

std::array<int, 2> readHeadStart(const Node &node)
{
    constexpr int largestStart = 1000;

    const auto each = node.pair();
    return {each[0].integer(0, largestStart), each[1].integer(0, largestStart)};
}

HouseRules readHouseRules(const Node &node)
{
    constexpr int longestClock = 3600; // s

    node.allowOnly({"lag", "winner_breaks", "head_start", "shot_clock", "bar_8_ball", "three_ball_rule", "miss_rule",
                    "equalising_inning"});
    HouseRules rules;
    for (const auto &[key, flag] : houseFlags) {
        if (const auto given = node.find(key))
            rules.*flag = given->flag();
    }
    if (const auto clock = node.find("shot_clock"))
        rules.shotClock = clock->integer(0, longestClock);
    if (const auto start = node.find("head_start"))
        rules.headStart = readHeadStart(*start);
    return rules;
}

HouseRules readHouseRules(const Node &node, const MatchSetup &setup)
{
    const HouseRules rules = readHouseRules(node);
    const Game::Info game = setup.game->info();
    if (game.players == 1 && rules != HouseRules())
        node.refuse(PHRASE("Files", "none, since practice has no rules"));
    if (game.scoring != Scoring::Frames && std::ranges::max(rules.headStart) >= setup.raceTo)
        node["head_start"].refuse(PHRASE("Files", "less than the race, which is to {0}").with(setup.raceTo));
    return rules;
}

HouseRules readChosenHouseRules(const Node &node, const MatchSetup &setup)
{
    const HouseRules rules = readHouseRules(node, setup);
    const Game::Info game = setup.game->info();
    for (const auto &[key, flag] : houseFlags) {
        const bool applies = flag == &HouseRules::hasLag || flag == game.ownRule
                             || (flag == &HouseRules::winnerBreaks && game.scoring != Scoring::Points);
        if (!applies && rules.*flag != HouseRules().*flag)
            node[key].refuse(PHRASE("Files", "it to be left out, since {0} has no such rule").with(game.id));
    }
    return rules;
}

Json toJson(const HouseRules &rules)
{
    const HouseRules usual;
    Json json = Json::object();
    for (const auto &[key, flag] : houseFlags) {
        if (rules.*flag != usual.*flag)
            json[key] = rules.*flag;
    }
    if (rules.shotClock != usual.shotClock)
        json["shot_clock"] = rules.shotClock;
    if (rules.headStart != usual.headStart)
        json["head_start"] = rules.headStart;
    return json;
}

} // namespace baize
