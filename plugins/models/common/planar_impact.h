#pragma once

#include <baize/physics/models.h>

// Impacts between bodies that stay on the cloth, followed from first touch to parting (Mathavan, Jackson and
// Parkin 2010 and 2014). The slip turns as the impact goes on, and the cloth drags on a ball that is pressed down.
namespace baize {

[[nodiscard]] StatePair planarCollision(const Ball &first, const Ball &second, const Vec3 &normal,
                                        const ContactLaw &law, double clothFriction);

[[nodiscard]] BallState planarRebound(const Ball &ball, const Vec3 &normal, const ContactLaw &law,
                                      double clothFriction);

} // namespace baize
