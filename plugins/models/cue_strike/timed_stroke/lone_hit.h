#pragma once

#include "opening.h"

// Most strokes hit a ball that has nothing near it. Each thread remembers the last few of those, since a search tries
// one stroke in many directions. What is remembered has the same bits as what would be worked out.
namespace baize {

struct LoneHit {
    explicit LoneHit(const HitTerms &given)
        : terms(given)
        , opening(given, given.slateContactTime)
        , ball(opening.bodyOf(given, given.mass, given.radius, given.centreHeight))
        , energyBefore(opening.cueing.end.energy())
    {
    }

    HitTerms terms;
    Opening opening; ///< its `cueing` is stepped in place
    Body ball;
    double energyBefore;
};

/// Returns the hit as it ends. It lasts until this thread's next call of either function.
[[nodiscard]] const LoneHit &followLoneHit(const HitTerms &terms);

/// Follows up to eight hits side by side, and remembers them. Each step of one hit waits for the step before, so the
/// processor gets through eight in little more time than two.
void followLoneHits(std::span<const HitTerms> all);

} // namespace baize
