#pragma once

#include <baize/physics/replay.h>

namespace baize {

/// The way that one ball's centre goes between two of its events.
struct Stretch {
    std::size_t ball;
    Motion motion; ///< sliding, rolling or airborne
    double start;  ///< s
    std::vector<Vec3> points;
};

/// In the order that they end.
[[nodiscard]] std::vector<Stretch> tracePaths(const Replay &replay);

} // namespace baize
