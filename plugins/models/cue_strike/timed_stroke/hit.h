#pragma once

#include <baize/physics/models.h>

namespace baize {

/// Hertz's contact time has no limit as the speed falls to zero.
constexpr double slowestStroke = 1e-3; // m/s

struct Tip {
    double contactTime; ///< of a level, centred hit at 1 m/s
    ContactLaw law;
};

struct CueParams {
    double mass;
    double endMass; ///< all that resists a push across the cue
    Tip tip;
};

/// What a referee would make of a hit.
struct HitReport {
    bool hasSlipped = false; ///< the tip slid over the ball for most of its push, or wedged under it on the cloth
    bool hasPushed = false;  ///< it was still pressing once the ball had met something that it was not frozen to
};

/// Integrates one hit: the tip, the balls, the slate and the cushions, on Hertz's springs with Coulomb's friction.
/// It fills in the result, but for the follow-through's travel.
[[nodiscard]] HitReport followHit(const StrokeImpact &impact, const StrokeResult &result, const CueParams &cue,
                                  double slateContactTime);

} // namespace baize
