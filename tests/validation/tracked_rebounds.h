#pragma once

#include "fit/stroke_fit.h"

namespace baize::test {

/// How far the simulation of one rebound is from the real one.
struct ReboundError {
    double speed; ///< as a share of the real speed
    double angle; ///< rad; positive if the simulated ball leaves further from the rail
};

/// Finds the rebounds at which a ball rolled in, with nothing else near, and plays each alone from where and how fast
/// the camera saw it come. Only its side spin, which no track shows, is taken from the shot's fitted stroke. The error
/// is that of its mean velocity over the next third of a second.
[[nodiscard]] std::vector<ReboundError> reboundErrors(std::span<const fit::TrackedShot> shots,
                                                      std::span<const fit::FittedStroke> strokes,
                                                      const Resolver &resolver);

} // namespace baize::test
