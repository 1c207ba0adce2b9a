#pragma once

#include <baize/physics/replay.h>

namespace baize {

/// The way that one ball's centre goes between two of its events.
struct Stretch {
    std::size_t ball;
    Motion motion; ///< sliding, rolling or airborne
    double start;  ///< s
    double end;
    std::vector<Vec3> points;
};

/// Returns the stretches of every ball's path, in the order in which they end.
[[nodiscard]] std::vector<Stretch> tracePaths(const Replay &replay);

/// The times that cut a shot into chapters, in each of which about `length` metres of path come to an end. The
/// first is minus infinity and the last is infinity.
[[nodiscard]] std::vector<double> chaptersOf(std::span<const Stretch> stretches, double length);

} // namespace baize
