#pragma once

#include "tracking.h"

// Telling when a tracked ball is at rest, despite the camera's jitter. The fixes must be in order of time.
namespace baize {

/// When a ball sets off. Both times are infinite for a ball that is not seen to move.
struct Departure {
    double seen = HUGE_VAL;   ///< the time of the ball's first fix in motion
    double traced = HUGE_VAL; ///< when the ball must have set off, traced back from its first speed

    auto operator<=>(const Departure &) const = default;
};

[[nodiscard]] Departure departureOf(const Fixes &fixes);

/// The camera's standard error in x and in y, in metres, from how far each fix is off the line between its neighbours.
[[nodiscard]] double noiseIn(const Fixes &fixes);

/// Counts how many of the first fixes surely show the ball at rest. The count is at least one.
[[nodiscard]] std::size_t countAtRest(const Fixes &fixes, double noise);

} // namespace baize
