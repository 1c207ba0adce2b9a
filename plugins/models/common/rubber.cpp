#include "rubber.h"

#include <algorithm>

namespace baize {

Rubber::Rubber(const Parameters &parameters)
    : omega(parameters.number("omega_ratio"))
    , fade(parameters.number("fade"))
    , fadeSpeed(parameters.number("fade_speed"))
    , wrap(parameters.number("wrap"))
    , slipGrip(parameters.number("slip_grip"))
    , gripFade(parameters.number("grip_fade"))
    , rollDrag(parameters.number("roll_drag"))
    , twistDrag(parameters.number("twist_drag"))
{
}

Vec3 Rubber::wrapped(const Vec3 &normal, double share) const
{
    return Vec3(normal.x(), normal.y(), (1 - share * wrap) * normal.z()).normalized();
}

ContactLaw Rubber::lawFor(const ContactVelocity &velocity, const Constants &constants) const
{
    constexpr double fastestSeen = 6; // m/s of slip

    const auto &[closing, slip] = velocity;
    const double depth = closing * closing / (closing * closing + fadeSpeed * fadeSpeed);
    const double grip = (1 + slipGrip * std::min(slip.norm(), fastestSeen)) / (1 + gripFade * closing);
    return {constants.cushionRestitution * (1 - fade * depth), constants.cushionFriction * grip};
}

void Rubber::resistSpin(BallState &state, const Vec3 &normal, double closing, double restitution, double radius) const
{
    // The push acts as if it were `arm` radii off centre.
    const double stoppable = 2.5 * (1 + restitution) * closing / radius;
    const auto resist = [&](const Vec3 &axis, double arm) {
        state.spin -= std::clamp(state.spin.dot(axis), -arm * stoppable, arm * stoppable) * axis;
    };
    resist(normal.cross(Vec3::UnitZ()).normalized(), rollDrag);
    resist(normal, twistDrag);
}

} // namespace baize
