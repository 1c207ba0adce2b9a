#include "parting.h"

namespace baize {
namespace {

bool isFree(const Ball &ball)
{
    return !isOnCloth(ball) || ball.state.velocity.z() > 0;
}

/// The part of the normal that the ball can be pushed along: the slate takes the rest.
Vec3 yielding(const Ball &ball, const Vec3 &normal)
{
    return isFree(ball) ? normal : inPlan(normal);
}

} // namespace

Push partingPush(const Ball &first, const Ball &second, const Vec3 &normal, double most)
{
    const double parting = (second.state.velocity - first.state.velocity).dot(normal);
    if (parting >= partingSpeed)
        return {};
    const Vec3 firstGives = yielding(first, normal) / first.params.mass;
    const Vec3 secondGives = yielding(second, normal) / second.params.mass;
    // On the cloth the speed that counts is the horizontal one, however tilted the normal.
    const double wanted = partingSpeed * (isFree(first) || isFree(second) ? 1 : inPlan(normal).norm());
    const double impulse = std::clamp(wanted - parting, 0.0, most) / (firstGives + secondGives).dot(normal);
    return {-impulse * firstGives, impulse * secondGives};
}

void part(Ball &first, Ball &second, const Vec3 &normal)
{
    constexpr double balanced = 1e-3; // rad from the vertical

    const Vec3 relative = second.state.velocity - first.state.velocity;
    if (relative.dot(normal) >= partingSpeed)
        return;
    const Push push = partingPush(first, second, normal);
    first.state.velocity += push.first;
    second.state.velocity += push.second;
    if (planSquared(normal) < balanced * balanced && inPlan(relative).norm() < partingSpeed / 2) {
        const Vec3 lean = planSquared(normal) > 0 ? inPlan(normal).normalized() : Vec3::UnitX();
        const Vec3 impulse = partingSpeed * reducedMass(first.params, second.params) * lean;
        first.state.velocity -= impulse / first.params.mass;
        second.state.velocity += impulse / second.params.mass;
    }
}

void part(Ball &ball, const Vec3 &normal)
{
    const double parting = -ball.state.velocity.dot(normal);
    if (parting >= partingSpeed)
        return;
    const Vec3 gives = yielding(ball, normal);
    const double shortfall = partingSpeed * gives.norm() - parting;
    if (shortfall > 0)
        ball.state.velocity -= shortfall / gives.squaredNorm() * gives;
}

void keepHopping(Ball &ball, const Vec3 &normal, double energyLost)
{
    const double parting = -ball.state.velocity.dot(normal);
    if (parting >= hoppingSpeed)
        return;
    const double afforded = std::sqrt(parting * parting + 2 * std::max(energyLost, 0.0) / ball.params.mass);
    ball.state.velocity -= (std::clamp(afforded, partingSpeed, hoppingSpeed) - parting) * normal;
}

bool hasDied(const Ball &ball, const Vec3 &normal)
{
    constexpr double level = 0.01;    // rad, too little slope to start a ball rolling
    constexpr double creeping = 0.02; // m/s, which would take it a millimetre further

    return normal.z() < 0 && planSquared(normal) < level * level && ball.state.velocity.z() < 1.01 * hoppingSpeed
           && planSquared(ball.state.velocity) + planSquared(slip(ball)) < creeping * creeping;
}

} // namespace baize
