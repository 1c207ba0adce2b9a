#pragma once

#include <baize/physics/impulse.h>

namespace baize {

/// A ball's impact on something fixed that gives both along the normal and across it (Stronge, Impact Mechanics).
/// `omega` is the ratio of the tangential frequency to the normal one, between 1 and 2.
[[nodiscard]] BallState compliantRebound(const Ball &ball, const Vec3 &normal, const ContactLaw &law, double omega);

} // namespace baize
