#pragma once

#include "game.h"

// The lag for the first break (WPA 1.2). The players take turns, each with a ball of their own in their own half of
// the table: player 0 has the set's first ball, and player 1 its second.
namespace baize {

/// Clears a fresh rack's table of all but the two balls for the lag. The rack's breaker lags first.
[[nodiscard]] Rack lagOn(Rack rack);

/// The turn in a lag has no ball on.
[[nodiscard]] Turn lagTurn(const Rack &rack);

/// Judges one player's lag. Once both have played, the rack's winner is the winner of the lag. If neither won, the
/// balls are set to lag again.
[[nodiscard]] Verdict judgeLag(const Rack &rack, const ShotRecord &shot);

} // namespace baize
