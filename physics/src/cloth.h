#pragma once

#include "leg.h"

#include <baize/physics/models.h>

// What the simulator does round a cloth model, so that no model has to think about how a motion ends.
namespace baize {

/// Whether the closed forms of Leg stand for this model. Throws ModelFault.
[[nodiscard]] bool isLevel(const Named<ClothModel> &cloth);

/// Changes a leg that has just begun, on a level cloth, to what the model says. Throws ModelFault.
void askCloth(const Named<ClothModel> &cloth, const Constants &constants, Leg &leg);

/// For a ball at the end of such a leg. Returns whether its motion has run out, and is not merely to go on in another.
[[nodiscard]] bool endLeg(Ball &ball);

} // namespace baize
