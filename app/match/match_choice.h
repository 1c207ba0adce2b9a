#pragma once

#include "match.h"

namespace baize {

/// What a player last chose for a new match. It is kept with their settings.
struct MatchChoice {
    /// What is remembered for each game, since it means something else in another.
    struct ForGame {
        const TablePreset *table;
        int raceTo;
        std::array<int, 2> headStart{};

        bool operator==(const ForGame &) const = default;
    };

    const Game *game = twoPlayerGames().front();
    std::optional<Level> opponent = Level::Beginner; ///< empty for a friend
    Aids aids = Aids::Casual;
    HouseRules rules = {};                      ///< but for the head start
    std::map<const Game *, ForGame> games = {}; ///< those for which anything was chosen

    [[nodiscard]] static ForGame usualFor(const Game &game) { return {tablesFor(game).front(), game.info().usualRace}; }
    [[nodiscard]] ForGame forGame() const { return games.contains(game) ? games.at(game) : usualFor(*game); }

    /// With no names yet, and only the house rules that its game has.
    [[nodiscard]] MatchSetup setup() const;

    bool operator==(const MatchChoice &) const = default;
};

} // namespace baize
