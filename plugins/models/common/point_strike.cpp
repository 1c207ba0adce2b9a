#include "point_strike.h"

#include <cmath>

namespace baize {

PointStrike::PointStrike(const Parameters &parameters)
    : m_tipRestitution(parameters.number("tip_restitution"))
    , m_englishThrottle(parameters.number("english_throttle"))
    , m_squirtThrottle(parameters.number("squirt_throttle"))
{
}

BallState PointStrike::strike(const Ball &ball, const CueContact &contact) const
{
    const auto [cueSpeed, direction, elevation, a, b, cue] = contact.stroke;
    const Vec3 ahead(std::cos(direction), std::sin(direction), 0);
    const Vec3 along = std::cos(elevation) * ahead - std::sin(elevation) * Vec3::UnitZ();
    const Vec3 right = ahead.cross(Vec3::UnitZ());
    const double offsetSquared = a * a + b * b;
    const Vec3 tip = a * right + b * right.cross(along) - std::sqrt(std::max(0.0, 1 - offsetSquared)) * along;

    const double mass = ball.params.mass;
    const double speed
        = (1 + m_tipRestitution) * cueSpeed / (1 + mass / contact.constants.cueMass + 2.5 * offsetSquared);
    BallState state = withImpulse(ball, tip, mass * speed * along);

    // TP A-31's formula multiplied through by the end mass, which may be zero.
    const double endMass = contact.constants.cueEndMass;
    const double depthSquared = std::max(0.0, 1 - a * a);
    const double squirt
        = std::atan(2.5 * a * std::sqrt(depthSquared) * endMass / (mass + endMass * (1 + 2.5 * depthSquared)));
    state.velocity = Eigen::AngleAxisd(m_squirtThrottle * squirt, Vec3::UnitZ()) * state.velocity;
    state.spin *= m_englishThrottle;
    return state;
}

} // namespace baize
