#pragma once

#include "tracking.h"

// A tracker that loses a ball reports somewhere else: a corner of the picture, a reflection or another ball.
namespace baize {

/// The greatest speed that any ball keeps up from one step of its track to the next; zero if none does.
[[nodiscard]] double topSpeedIn(const Film &film);

/// Removes the fixes that the ball could not have reached in the time, and returns how many it removed. The fixes must
/// be in order of time, and `topSpeed` is that of their film.
std::size_t dropStrays(Fixes &fixes, double topSpeed);

} // namespace baize
