#include "leg.h"

namespace baize {

Vec3 slipDirection(const Ball &ball)
{
    return slip(ball).normalized();
}

double slideTime(const Ball &ball, const Constants &constants)
{
    return 2 * slip(ball).norm() / (7 * constants.slideFriction * constants.gravity);
}

double rollTime(const Ball &ball, const Constants &constants)
{
    return ball.state.velocity.norm() / (constants.rollFriction * constants.gravity);
}

double spinTime(const Ball &ball, const Constants &constants)
{
    return std::abs(ball.state.spin.z()) / constants.spinDeceleration;
}

double airborneTime(const Ball &ball, const Constants &constants)
{
    const double height = std::max(0.0, ball.state.position.z() - ball.params.radius);
    const double rise = ball.state.velocity.z();
    const double landingSpeed = std::sqrt(rise * rise + 2 * constants.gravity * height);
    // Two forms of the one root, so that neither subtracts nearly equal numbers.
    return rise >= 0 ? (rise + landingSpeed) / constants.gravity : 2 * height / (landingSpeed - rise);
}

double energy(const Ball &ball, const Constants &constants)
{
    const auto &[state, params] = ball;
    if (!isInPlay(state.motion))
        return 0;
    return params.mass
           * (state.velocity.squaredNorm() / 2 + params.radius * params.radius * state.spin.squaredNorm() / 5
              + constants.gravity * (state.position.z() - params.radius));
}

Motion deriveMotion(const Ball &ball)
{
    return isInPlay(ball.state.motion) ? motionInPlay(ball) : ball.state.motion;
}

BallState advance(const Ball &ball, double time, const Constants &constants)
{
    Ball moving = ball;
    moving.state.motion = deriveMotion(ball);
    while (isInPlay(moving.state.motion) && moving.state.motion != Motion::Stationary) {
        const Leg leg(moving, constants);
        if (time < leg.duration || moving.state.motion == Motion::Airborne)
            return leg.stateAt(std::min(time, leg.duration));
        moving.state = leg.stateAt(leg.duration);
        settle(moving);
        time -= leg.duration;
    }
    return moving.state;
}

void Leg::arriveAt(const BallState &end, double span)
{
    constexpr double rounding = 1e-9; // m/s, and rad/s
    constexpr double instant = 1e-9;  // s

    if (ball.state.motion == Motion::Airborne) // it may fall past the cloth, into a pocket
        duration = std::max(duration, span);
    if (ball.state.motion == Motion::Airborne || duration == never || span < instant)
        return;
    const BallState level = stateAt(span);
    duration = std::max(duration, span);
    if ((level.velocity - end.velocity).isZero(rounding) && (level.spin - end.spin).isZero(rounding))
        return;
    const Vec3 spinRate = (end.spin - ball.state.spin) / span;
    duration = span;
    acceleration = inPlan(end.velocity - ball.state.velocity) / span;
    turnAt(spinRate);
    // Only at the constant rate does spin run out part of the way along a leg.
    if (end.spin.z() != 0 || level.spin.z() != 0)
        twistAt(spinRate.z());
}

} // namespace baize
