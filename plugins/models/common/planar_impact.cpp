#include "planar_impact.h"

#include <algorithm>
#include <cmath>

namespace baize {
namespace {

/// A ball, or with no mobility a cushion, that cannot move vertically.
struct Body {
    Vec3 velocity = Vec3::Zero();
    Vec3 rim = Vec3::Zero(); ///< radius × spin
    double mobility = 0;     ///< 1 / mass

    void receive(const Vec3 &direction, const Vec3 &impulse)
    {
        velocity.head<2>() += mobility * impulse.head<2>();
        rim += 2.5 * mobility * direction.cross(impulse);
    }
};

Body bodyOf(const Ball &ball)
{
    return {ball.state.velocity, ball.params.radius * ball.state.spin, 1 / ball.params.mass};
}

BallState stateOf(const Body &body, const Ball &ball)
{
    return {ball.state.position, body.velocity, body.rim / ball.params.radius, ball.state.motion};
}

/// Coulomb friction against `slip`, but no more than stops it.
Vec3 frictionImpulse(const Vec3 &slip, double limit, double mobility)
{
    const double speed = slip.norm();
    return speed > 0 ? Vec3(-std::min(limit / speed, 1 / (3.5 * mobility)) * slip) : Vec3::Zero();
}

/// Integrates over the normal impulse. The push and the two frictions of a step act one after another, and the
/// push's work is summed exactly, so no step can add energy.
void integrate(Body &first, Body &second, const Vec3 &normal, const ContactLaw &law, double clothFriction)
{
    constexpr int usualSteps = 1000;
    // Friction can jam a contact, so that the push barely slows it. The step then grows until it does.
    constexpr double growthWhenJammed = 1.01;
    constexpr int mostSteps = 4 * usualSteps;

    const double mobility = first.mobility + second.mobility;
    const double yield = mobility * normal.head<2>().squaredNorm(); // closing speed lost for each unit of push
    const auto closing = [&] { return (first.velocity - second.velocity).dot(normal); };
    if (closing() <= 0 || yield <= 0)
        return;

    double step = (1 + law.restitution) * closing() / yield / usualSteps;
    double stored = 0; // the work that the contact will give back
    bool isOver = false;
    for (int count = 0; count < mostSteps && !isOver; ++count) {
        const double speed = closing();
        double push = step;
        if (speed > 1e-9 * yield * step) {
            push = std::min(step, speed / yield);
            stored += law.restitution * law.restitution * push * (speed - yield * push / 2);
        } else {
            const double last = (speed + std::sqrt(speed * speed + 2 * yield * stored)) / yield;
            isOver = last <= step;
            push = std::min(step, last);
            stored += push * (speed - yield * push / 2);
        }
        first.receive(normal, -push * normal);
        second.receive(-normal, push * normal);

        const Vec3 relative = first.velocity - second.velocity + (first.rim + second.rim).cross(normal);
        const Vec3 drag = frictionImpulse(relative - relative.dot(normal) * normal, law.friction * push, mobility);
        first.receive(normal, drag);
        second.receive(-normal, -drag);

        const double lift = drag.z() - push * normal.z();
        if (Body &pressed = lift < 0 ? first : second; pressed.mobility > 0) {
            const Vec3 down = -Vec3::UnitZ();
            const Vec3 clothSlip = pressed.velocity + pressed.rim.cross(down);
            pressed.receive(down, frictionImpulse(clothSlip, clothFriction * std::abs(lift), pressed.mobility));
        }
        if (count > 2 * usualSteps)
            step *= growthWhenJammed;
    }
}

} // namespace

StatePair planarCollision(const Ball &first, const Ball &second, const Vec3 &normal, const ContactLaw &law,
                          double clothFriction)
{
    Body one = bodyOf(first);
    Body other = bodyOf(second);
    integrate(one, other, normal, law, clothFriction);
    return {stateOf(one, first), stateOf(other, second)};
}

BallState planarRebound(const Ball &ball, const Vec3 &normal, const ContactLaw &law, double clothFriction)
{
    Body body = bodyOf(ball);
    Body cushion;
    integrate(body, cushion, normal, law, clothFriction);
    return stateOf(body, ball);
}

} // namespace baize
