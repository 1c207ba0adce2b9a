#pragma once

#include "history.h"

// A rack in which neither player can afford to make progress is begun again (WPA general rules; WPBSA section 3).
namespace baize {

/// Whether the game has the rule, and a rack is under way.
[[nodiscard]] bool canRackAgain(const MatchSetup &setup, const Standing &standing);

/// Whether play has stalled as a referee would judge it. Either each player has had three turns in which no object ball
/// has gone anywhere or, in blackball, a player has no fair shot.
[[nodiscard]] bool isStalled(const MatchHistory &history);

/// A fresh rack for the same breaker. Points, fouls and groups are forgotten, and racks already won stand.
/// Straight pool is one long rack, so its points and fouls stand, and the players lag for a new opening break.
[[nodiscard]] Standing rackAgain(const MatchSetup &setup, const Standing &standing);

} // namespace baize
