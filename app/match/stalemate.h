#pragma once

#include "history.h"

// A rack in which neither player can afford to make progress is begun again (WPA general rules; WPBSA section 3).
namespace baize {

/// Whether the game has the rule, and a rack is under way.
[[nodiscard]] bool canRackAgain(const MatchSetup &setup, const Standing &standing);

/// What a referee would look for: three turns each in which no object ball has gone anywhere, or in blackball a
/// player who has no fair shot.
[[nodiscard]] bool isStalled(const MatchHistory &history);

/// A fresh rack for the same breaker. Points, fouls and groups are forgotten, and racks already won stand.
/// Straight pool is one long rack, so its points and fouls stand, and the players lag for a new opening break.
[[nodiscard]] Standing rackAgain(const MatchSetup &setup, const Standing &standing);

} // namespace baize
