#pragma once

#include "game/layout.h"

namespace baize::fit {

struct Sample {
    double time; ///< since the strike
    std::size_t ball;
    Vec3 position; ///< in plan
};

/// A real shot, as a camera saw it.
struct TrackedShot {
    std::string id;
    Layout layout; ///< at rest where each ball was first seen
    std::size_t cueBall;
    std::vector<Sample> samples; ///< in order of time
};

} // namespace baize::fit
