#pragma once

#include "game.h"
#include "pockets.h"

namespace baize {

enum class Level : std::uint8_t { Beginner, Club, Pro };
constexpr auto levelNames = std::to_array<std::string_view>({"beginner", "club", "pro"});

using PlayerNames = std::array<std::string, 2>;

struct MatchSetup {
    const Game *game;
    const TablePreset *table;
    PlayerNames names = {};
    int raceTo = 1;
    std::uint64_t seed = 0;
    std::array<std::optional<Level>, 2> computers = {}; ///< empty for a person
    PocketSize pocketSize = {};
};

/// A fresh rack on the match's table.
[[nodiscard]] Rack rackFor(const MatchSetup &setup, std::uint64_t seed, std::size_t breaker);

/// How a match stands between two shots.
struct Standing {
    Verdict verdict;
    std::array<int, 2> wins{};

    [[nodiscard]] const Rack &rack() const { return verdict.rack; }

    /// No choice is pending, and the rack is not over.
    [[nodiscard]] bool awaitsShot() const { return !verdict.rack.winner && verdict.options.empty(); }

    /// A won rack with no next one on offer.
    [[nodiscard]] bool isOver() const { return verdict.rack.winner && verdict.options.empty(); }

    /// What a scoreboard shows large.
    [[nodiscard]] const std::array<int, 2> &scores(Scoring scoring) const
    {
        return scoring == Scoring::Racks ? wins : verdict.rack.points;
    }
};

/// Empty unless a shot is awaited.
[[nodiscard]] Turn turnIn(const MatchSetup &setup, const Standing &standing);

[[nodiscard]] Standing startMatch(const MatchSetup &setup, std::size_t breaker = 0);

/// `standing` must hold the layout that the shot was played from.
[[nodiscard]] Standing judgeShot(const MatchSetup &setup, const Standing &standing, const Call &call,
                                 const ShotRecord &shot);

[[nodiscard]] Standing chooseOption(const Standing &standing, std::size_t option);

/// The player gives up the rack.
[[nodiscard]] Standing concede(const MatchSetup &setup, const Standing &standing, std::size_t player);

} // namespace baize
