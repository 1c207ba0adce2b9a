#pragma once

#include "opening.h"

namespace baize {

/// What a referee would make of a hit.
struct HitReport {
    bool hasSlipped = false; ///< the tip slid over the ball for most of its push, or wedged under it on the cloth
    bool hasPushed = false;  ///< it was still pressing once the ball had met something that it was not frozen to
};

/// Integrates one hit: the tip, the balls, the slate and the cushions, on Hertz's springs with Coulomb's friction.
/// It fills in the result, but for the follow-through's travel.
[[nodiscard]] HitReport followHit(const StrokeImpact &impact, const StrokeResult &result, const HitTerms &terms);

} // namespace baize
