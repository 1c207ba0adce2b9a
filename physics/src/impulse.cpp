#include "leg.h"

#include <baize/physics/impulse.h>

namespace baize {

Vec3 rigidImpulse(const ContactVelocity &velocity, const Vec3 &normal, double mass, const ContactLaw &law)
{
    const double push = (1 + law.restitution) * mass * velocity.closing;
    const double slipSpeed = velocity.slip.norm();
    // A sphere's rim answers a tangential impulse 7/2 times as readily as its centre.
    const double gripping = 2.0 / 7 * mass;
    const double dragLimit = law.friction * push;
    const double drag = dragLimit >= gripping * slipSpeed || slipSpeed == 0 ? gripping : dragLimit / slipSpeed;
    return -push * normal - drag * velocity.slip;
}

BallState rigidRebound(const Ball &ball, const Vec3 &normal, const ContactLaw &law)
{
    return withImpulse(ball, normal, rigidImpulse(contactVelocity(ball, normal), normal, ball.params.mass, law));
}

StatePair rigidCollision(const Ball &first, const Ball &second, const Vec3 &normal, const ContactLaw &law)
{
    const Vec3 impulse
        = rigidImpulse(contactVelocity(first, second, normal), normal, reducedMass(first.params, second.params), law);
    return {withImpulse(first, normal, impulse), withImpulse(second, -normal, -impulse)};
}

bool isPlanar(const Ball &ball)
{
    return isOnCloth(ball) && std::abs(ball.state.velocity.z()) < leastSpeed;
}

} // namespace baize
