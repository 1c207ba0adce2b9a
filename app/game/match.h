#pragma once

#include "game.h"

namespace baize {

struct MatchSetup {
    const Game *game = nullptr; ///< null in practice, which has no rules
    const TablePreset *table = nullptr;
    Players players;
    std::uint64_t seed = 0;
};

/// How a match stands between two shots.
struct Standing {
    Verdict verdict;
    std::array<int, 2> wins{};

    [[nodiscard]] const Rack &rack() const { return verdict.rack; }

    /// A won rack with no next one on offer.
    [[nodiscard]] bool isOver() const { return verdict.rack.winner && verdict.options.empty(); }
};

[[nodiscard]] Standing startMatch(const MatchSetup &setup);

/// `standing` must hold the layout that the shot was played from.
[[nodiscard]] Standing judgeShot(const MatchSetup &setup, const Standing &standing, const Call &call,
                                 const ShotRecord &shot);

[[nodiscard]] Standing chooseOption(const Standing &standing, std::size_t option);

/// The player whose turn it is gives up the rack.
[[nodiscard]] Standing concede(const MatchSetup &setup, const Standing &standing);

} // namespace baize
