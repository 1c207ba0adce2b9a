#pragma once

#include "rating_estimate.h"

namespace baize::coach {

/// A rack as a race of pots. Each player scores with a chance of their own, and plays on until they fail.
struct Race {
    std::array<int, 2> needed; ///< the pots that each player needs, with the player at the table first
    std::array<double, 2> chances;
    bool isShared; ///< the players pot the same balls, so whoever pots the last one wins
};

/// Returns the chance that the player at the table wins the race. `firstShot` is the chance of their first shot.
[[nodiscard]] double chanceIn(const Race &race, double firstShot);

/// The chance that the player at the table scores with their next shot, by the lie of the balls.
[[nodiscard]] double scoringChance(const MatchSetup &setup, const Rack &rack, double rating);

/// The chance that the first player wins the rack. Whoever has a choice to make is taken to make the best one.
[[nodiscard]] double winningChance(const MatchSetup &setup, const Verdict &verdict,
                                   const std::array<RatingEstimate, 2> &players);

} // namespace baize::coach
