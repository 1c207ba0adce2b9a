#include "opening.h"

namespace baize {

Opening::Opening(const HitTerms &terms, double briefest, const std::optional<std::array<SplitVector, 2>> &caughtUp)
    : tilt(tiltAt(terms.elevation))
{
    // Enough for a centred hit to come within 0.5% of Newton's law of impact.
    constexpr double stepsPerTip = 24;
    constexpr double stepsPerOther = 10;
    constexpr double longest = 12; // tip contact times; only a ball that is jammed takes so long
    // The weaker force makes the opening half of a contact longer by 1/e. A dead tip never opens, and
    // would need steps of no length.
    constexpr double leastLively = 0.3;
    // Any lighter, and the end of the cue would ring faster than the steps can follow.
    constexpr double lightest = 0.01; // of the ball's mass

    const Tip &tip = terms.cue.tip;
    const double elasticTime = tip.contactTime * 2 / (1 + 1 / std::max(tip.restitution, leastLively));
    const double pace = hertzDuration(1, std::max(terms.speed, slowestStroke));
    step = pace * std::min(elasticTime / stepsPerTip, briefest / stepsPerOther);
    limit = pace * longest * tip.contactTime;

    const double reach = terms.radius + tipRadius;
    const double depth = std::sqrt(std::max(0.0, 1 - terms.side * terms.side - terms.height * terms.height));
    const SplitVector inward{pairOf(terms.side, -terms.height), depth};
    const CueEnd end{caughtUp ? caughtUp->front() : reach / std::sqrt(inward.squaredNorm()) * inward,
                     caughtUp ? caughtUp->back() : SplitVector{{0, 0}, terms.speed},
                     1 / std::max(terms.cue.mass, lightest * terms.mass),
                     1 / std::max(std::min(terms.cue.endMass, terms.cue.mass), lightest * terms.mass)};
    cueing
        = {end, springOf(elasticTime, 1 / (end.alongMobility + 1 / terms.mass), {tip.restitution, tip.friction}, step),
           reach,
           std::max(terms.centreHeight - terms.radius, 0.0)
               + std::min(tipHalfWidth - terms.centreHeight, -tilt.riseOf(end.toBall)),
           3.5 / terms.mass + end.acrossMobility};
}

} // namespace baize
