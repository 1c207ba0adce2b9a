#pragma once

#include "minimise.h"
#include "tracked_shot.h"

namespace baize::fit {

struct FittedStroke {
    Stroke stroke;
    double error = HUGE_VAL; ///< m: the RMS distance from the samples to the simulated balls
    Vector guess;            ///< the optimiser's own terms, for refine()
};

/// For each term of a guess, a step that is small enough to take a slope over.
[[nodiscard]] const Vector &smallSteps();

constexpr Eigen::Index missCount = 200;

/// How far a guess's balls are from an even spread of the samples, in x and y. Its norm is the RMS distance.
[[nodiscard]] Vector missesOf(const TrackedShot &shot, const Resolver &resolver, const Vector &guess);

/// The stroke whose shot lies nearest the track. It takes a set number of simulations, and always the same ones.
[[nodiscard]] FittedStroke fitStroke(const TrackedShot &shot, const Resolver &resolver);

/// The same from a guess that is nearly right, at a small part of the cost.
[[nodiscard]] FittedStroke refine(const TrackedShot &shot, const Resolver &resolver, const Vector &guess);

} // namespace baize::fit
