#pragma once

#include "minimise.h"
#include "tracked_file.h"

namespace baize::fit {

struct FittedStroke {
    Stroke stroke;
    double error = HUGE_VAL; ///< m: the RMS distance from the samples to the simulated balls
    Vector guess;            ///< the optimiser's own terms, for refine()
};

/// The stroke whose shot lies nearest the track. It takes a set number of simulations, and always the same ones.
[[nodiscard]] FittedStroke fitStroke(const TrackedShot &shot, const Resolver &resolver);

/// The same from a fit under nearly the same physics, at a hundredth of the cost.
[[nodiscard]] FittedStroke refine(const TrackedShot &shot, const Resolver &resolver, const FittedStroke &earlier);

} // namespace baize::fit
