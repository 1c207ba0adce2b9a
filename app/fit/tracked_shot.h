#pragma once

#include "table/layout.h"

namespace baize::fit {

struct Sample {
    double time; ///< since the shot's `start`
    std::size_t ball;
    Vec3 position; ///< in plan
};

/// How a ball lay before it moved.
struct Rest {
    std::size_t count; ///< the number of samples whose mean is the ball's place in the layout
    double until;      ///< s since the shot's `start`; infinite for a ball that never moves
};

/// A real shot, as a camera saw it.
struct TrackedShot {
    std::string id;
    Layout layout; ///< at rest
    std::size_t cueBall;
    std::vector<Sample> samples = {}; ///< in order of time
    std::vector<Rest> rests = {};     ///< by ball
    double start = 0;                 ///< s by the file's clock: the last time that the cue ball was surely at rest
    double roughDelay = 0;            ///< s from `start` to the strike, as traced back from the cue ball's motion
    double noise = 0;                 ///< m: the camera's standard error in x and in y
};

} // namespace baize::fit
