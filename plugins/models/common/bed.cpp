#include "bed.h"

#include <algorithm>
#include <cmath>

namespace baize {
namespace {

/// The most that a slope may pull on a ball that is all but still, as a share of the friction. A ball settles into
/// the cloth as it slows, so even on a steep slope it stops, and stays stopped.
constexpr double pullAtRest = 0.8;

Vec3 atMost(const Vec3 &vector, double length)
{
    return vector.squaredNorm() > length * length ? Vec3(length * vector.normalized()) : vector;
}

/// As on a level cloth, without the cost of the rest of levelLeg().
double twistRate(const Ball &ball, const Constants &constants)
{
    return ball.state.spin.z() == 0 ? 0 : -std::copysign(constants.spinDeceleration, ball.state.spin.z());
}

} // namespace

Bed::Bed(const Parameters &parameters)
    : slope(parameters.number("slope_x"), parameters.number("slope_y"), 0)
{
}

bool Bed::isLevel() const
{
    return slope.isZero(0) && growth == 0 && napPull == 0 && napTurn == 0;
}

ClothLeg Bed::leg(const Ball &ball, const Constants &constants) const
{
    if (ball.state.motion == Motion::Sliding)
        return slide(ball, constants);
    return ball.state.motion == Motion::Rolling ? roll(ball, constants) : levelLeg(ball, constants);
}

/// Friction dwarfs the slope here, so one leg takes the slip straight to zero. Its length and the ball's motion at its
/// end are exact.
ClothLeg Bed::slide(const Ball &ball, const Constants &constants) const
{
    const Vec3 slipping = slip(ball);
    const double braking = 3.5 * constants.slideFriction * constants.gravity;
    const Vec3 pull = atMost(-constants.gravity * slope, pullAtRest * braking);
    // Under u' = pull - braking û, the sum braking |u| + pull · u falls at a steady rate.
    const double time = (braking * slipping.norm() + pull.dot(slipping)) / (braking * braking - pull.squaredNorm());
    const Vec3 friction = (-slipping / time - pull) / 3.5;
    const Vec3 turning = 2.5 / ball.params.radius * friction.cross(Vec3::UnitZ());
    return {friction + pull, {turning.x(), turning.y(), twistRate(ball, constants)}};
}

Vec3 Bed::rollingAcceleration(const Vec3 &velocity, double side, const Constants &constants) const
{
    constexpr double settling = 0.02; // m/s: the speed under which a ball begins to sink into the cloth (a guess)
    constexpr double fullSide = 0.2;  // m/s at the ball's equator: more side turns it little further (a guess)

    const double resistance = constants.rollFriction * constants.gravity;
    const double speed = velocity.norm();
    const Vec3 way = velocity / speed;
    // A rolling ball's spin holds 2/7 of its energy, so a slope has 5/7 of its usual effect.
    Vec3 pull = -5.0 / 7 * constants.gravity * slope;
    pull.x() += napPull * resistance;
    // Across the ball's way, so that it does no work: towards the side with the nap, and away from it against the nap.
    if (napTurn != 0) {
        pull += napTurn * resistance * side / std::sqrt(side * side + fullSide * fullSide) * way.x()
                * way.cross(Vec3::UnitZ());
    }
    const double mostPull = resistance * (pullAtRest + speed * speed / (settling * settling));
    return atMost(pull, mostPull) - resistance * (1 + growth * speed) * way;
}

/// The true path is a smooth curve. Each leg takes the acceleration at its own middle, and is as long as it can be
/// while it stays close to that curve.
[[gnu::flatten]] ClothLeg Bed::roll(const Ball &ball, const Constants &constants) const
{
    constexpr double tolerance = 2e-5; // m a leg, which keeps a whole roll within about 1% of its true drift

    const Vec3 &velocity = ball.state.velocity;
    const double side = ball.params.radius * ball.state.spin.z();
    const double sideBraking = ball.params.radius * constants.spinDeceleration;
    const Vec3 now = rollingAcceleration(velocity, side, constants);
    const auto after = [&](double time) {
        const double sideLeft = std::copysign(std::max(0.0, std::abs(side) - sideBraking * time), side);
        return rollingAcceleration(velocity + time * now, sideLeft, constants);
    };
    ClothLeg leg{.spinRate = {0, 0, twistRate(ball, constants)}};
    const double speed = velocity.norm();
    const double halfStop = speed / (2 * std::max(now.norm(), constants.rollFriction * constants.gravity));
    const Vec3 halfway = after(halfStop);
    const double change = (halfway - now).norm();

    const Vec3 way = velocity / speed;
    const double braking = -halfway.dot(way);
    if (braking > 0 && (change + now.cross(way).norm()) * std::pow(speed / braking, 2) / 4 < tolerance) {
        leg.acceleration = -braking * way;
        return leg;
    }
    // An acceleration that changes at the rate j puts the end of a leg j t³ / 12 astray.
    const double longestCubed = 12 * tolerance * halfStop / change;
    leg.duration = longestCubed < halfStop * halfStop * halfStop ? std::pow(longestCubed, 1.0 / 3) : halfStop;
    // The nap's turn ends with the side, and a leg that ran past that would not see it.
    if (const double sideLasts = std::abs(side) / sideBraking; napTurn != 0 && sideLasts > 0)
        leg.duration = std::min(leg.duration, sideLasts);
    leg.acceleration = after(leg.duration / 2);
    return leg;
}

} // namespace baize
