#pragma once

#include <baize/physics/motion.h>

// The arithmetic that impact models share. The layouts of these structs are frozen, since plugins build them.
namespace baize {

struct StatePair {
    BallState first;
    BallState second;
};

struct ContactLaw {
    double restitution = 1;
    double friction = 0;
};

/// How two surfaces move against each other at their contact.
struct ContactVelocity {
    double closing = 0;       ///< along the normal; positive when they approach
    Vec3 slip = Vec3::Zero(); ///< of the first surface over the second, across the normal
};

/// Against something fixed. `normal` points from the ball's centre to the contact.
[[nodiscard]] inline ContactVelocity contactVelocity(const Ball &ball, const Vec3 &normal)
{
    const double closing = ball.state.velocity.dot(normal);
    return {closing, surfaceVelocity(ball, normal) - closing * normal};
}

/// `normal` points from the first ball to the second.
[[nodiscard]] inline ContactVelocity contactVelocity(const Ball &first, const Ball &second, const Vec3 &normal)
{
    const Vec3 relative = first.state.velocity - second.state.velocity;
    const Vec3 rims = first.params.radius * first.state.spin + second.params.radius * second.state.spin;
    const double closing = relative.dot(normal);
    return {closing, relative - closing * normal + rims.cross(normal)};
}

[[nodiscard]] inline double reducedMass(const BallParams &first, const BallParams &second)
{
    return first.mass * second.mass / (first.mass + second.mass);
}

/// The state after `impulse` acts on the surface point in unit `direction` from the centre.
[[nodiscard]] inline BallState withImpulse(const Ball &ball, const Vec3 &direction, const Vec3 &impulse)
{
    const Vec3 change = impulse * (1 / ball.params.mass);
    return {ball.state.position, ball.state.velocity + change,
            ball.state.spin + 2.5 / ball.params.radius * direction.cross(change), ball.state.motion};
}

/// The impulse on the first body in a rigid impact: Newton's restitution along the normal, and Coulomb
/// friction up to what stops the slip. `mass` is the reduced mass, or the ball's against something fixed.
[[nodiscard]] BAIZE_EXPORT Vec3 rigidImpulse(const ContactVelocity &velocity, const Vec3 &normal, double mass,
                                             const ContactLaw &law);

/// The rigid impulse, applied to a ball that hits something fixed.
[[nodiscard]] BAIZE_EXPORT BallState rigidRebound(const Ball &ball, const Vec3 &normal, const ContactLaw &law);

/// The rigid impulse, applied to two balls.
[[nodiscard]] BAIZE_EXPORT StatePair rigidCollision(const Ball &first, const Ball &second, const Vec3 &normal,
                                                    const ContactLaw &law);

/// False when the ball is off the cloth or moving vertically, where a planar model does not apply.
[[nodiscard]] BAIZE_EXPORT bool isPlanar(const Ball &ball);

} // namespace baize
