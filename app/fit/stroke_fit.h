#pragma once

#include "uncertainty.h"

namespace baize::fit {

struct FittedStroke {
    Figures figures = {};
    Figures uncertainty = {};
    std::vector<Ball> balls = {}; ///< at rest, each within the camera's error of where it was seen
    double error = HUGE_VAL;      ///< m: the RMS distance from the samples to the simulated balls
    Premise premise = {};
    Vector guess = {}; ///< the optimiser's own terms, for refine()

    [[nodiscard]] Stroke stroke() const
    {
        return {figures.speed, figures.direction, figures.elevation, figures.side, figures.height};
    }
};

/// The stroke whose shot lies nearest the track. The cue is level unless the track shows that it was not.
[[nodiscard]] FittedStroke fitStroke(const TrackedShot &shot, const Resolver &resolver);

/// Fits the stroke again from a fit that is nearly right. This costs a small part of what fitStroke() does, and gives
/// no uncertainty.
[[nodiscard]] FittedStroke refine(const TrackedShot &shot, const Resolver &resolver, const FittedStroke &near);

constexpr Eigen::Index missCount = 200;

/// Returns how far a guess's balls are from an even spread of the samples, in x and y. The norm of the result is the
/// RMS distance.
[[nodiscard]] Vector missesOf(const TrackedShot &shot, const Resolver &resolver, const Premise &premise,
                              const Vector &guess);

} // namespace baize::fit
