#include "choices.h"

#include "match/ladder.h"
#include "rules/game.h"
#include "text/messages.h"

#include <nlohmann/json.hpp>

namespace baize::web {
namespace {

Json gameToJson(const Game &game)
{
    const Game::Info info = game.info();
    Json json{{"id", info.id},
              {"title", translated(info.title)},
              {"summary", translated(info.summary)},
              {"race", info.scoring == Scoring::Points ? info.usualRace : 1},
              {"is_for_points", info.scoring == Scoring::Points},
              {"tables", Json::array()},
              {"house_rules", Json::array()}};
    for (const TablePreset *table : tablesFor(game))
        json["tables"].push_back({{"id", table->name}, {"title", translatedData(table->title)}});
    for (const HouseRule &rule : info.houseRules) {
        json["house_rules"].push_back(
            {{"id", rule.key},
             {"title", translated(rule.label)},
             {"choices", Json::array({translated(rule.choices[0]), translated(rule.choices[1])})},
             {"is_usually_on", rule.isUsuallyOn}});
    }
    return json;
}

} // namespace

Json matchChoices()
{
    Json json{{"games", Json::array()}, {"levels", Json::array()}};
    for (const Game *game : twoPlayerGames())
        json["games"].push_back(gameToJson(*game));
    for (std::size_t level = 0; level < rungs.size(); ++level)
        json["levels"].push_back({{"id", levelNames.at(level)}, {"title", translated(rungs.at(level).title)}});
    return json;
}

} // namespace baize::web
