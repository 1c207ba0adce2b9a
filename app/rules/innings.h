#pragma once

#include "game.h"

// Innings, runs and averages, for the games that are one long race in points. They are kept in the rack's memory.
namespace baize {

/// Starts the count in a fresh rack. A match that was saved without the count goes on without it.
void startInnings(Rack &rack);

/// Counts a shot that was played from `before` and scored `points` into `after`, the rack that it left. A shot that
/// scores nothing ends the run.
void countInnings(const Rack &before, int points, Rack &after);

/// Ends the run in progress, so that the next shot opens an inning.
void endInning(Rack &rack);

/// Continues the inning of a player who has just failed to score but must play again.
void resumeInning(Rack &rack);

/// Adds each player's innings and average, and the run in progress.
void noteInnings(const Rack &rack, Turn &turn);

} // namespace baize
