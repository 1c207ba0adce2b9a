#pragma once

#include "leg.h"

#include <baize/physics/models.h>

// What the simulator does to every model's answer, so that no model has to think about untidy contacts.
namespace baize {

/// Every contact parts at least this fast, which turns a lasting contact into a bounded run of tiny bounces
/// with the right average force. Slower takes too many events, and faster adds too much energy.
constexpr double partingSpeed = 0.003; // m/s

/// The 2D/3D rule. In 2D vertical velocity is dropped; in 3D, only a hop too low to matter.
inline void applyDimensionRule(Ball &ball, const Resolver &resolver)
{
    // With no floor under the least hop, a ball would bounce without end.
    constexpr double lowestHop = 1e-6; // m

    if (!isOnCloth(ball))
        return;
    ball.state.position.z() = ball.params.radius;
    double &rise = ball.state.velocity.z();
    const Constants &constants = resolver.constants;
    const double hop = 2 * constants.gravity * std::max(constants.minBounceHeight, lowestHop);
    if (resolver.dimensions == 2 || (rise > -leastSpeed && rise * rise < hop))
        rise = 0;
}

/// Takes from a model's answer what a model may change.
inline void accept(Ball &ball, const BallState &answer, const Resolver &resolver)
{
    ball.state.velocity = answer.velocity;
    ball.state.spin = answer.spin;
    applyDimensionRule(ball, resolver);
}

/// A frictionless push, as the change that it makes to each ball's velocity.
struct Push {
    Vec3 first = Vec3::Zero();
    Vec3 second = Vec3::Zero();
};

/// The push that makes two balls part at `partingSpeed`, if they are slower. It adds at most `most` to that speed.
[[nodiscard]] Push partingPush(const Ball &first, const Ball &second, const Vec3 &normal, double most = never);

/// Applies the parting push, and nudges off a ball that is balanced on the other.
void part(Ball &first, Ball &second, const Vec3 &normal);

/// The same against a cushion. `normal` points from the ball to the nose.
void part(Ball &ball, const Vec3 &normal);

/// A ball that rolls on a rail or over a rim is a run of hops at this speed, each 0.13 mm high and 10 ms long.
constexpr double hoppingSpeed = 0.05; // m/s

/// Parts a ball from a surface at up to `hoppingSpeed`, as far as the energy that the bounce took will pay for.
void keepHopping(Ball &ball, const Vec3 &normal, double energyLost);

/// Whether a ball that has just bounced on something level has stopped there.
[[nodiscard]] bool hasDied(const Ball &ball, const Vec3 &normal);

} // namespace baize
