#pragma once

#include <baize/physics/motion.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace baize {

/// Fits one SIMD register, which makes the search on the cloth half the work. It never crosses to a plugin.
using Vec2 = Eigen::Vector2d;

constexpr double never = std::numeric_limits<double>::infinity();

// Below these a height, a speed or a spin is rounding, not motion.
constexpr double leastHeight = 1e-9; // m
constexpr double leastSpeed = 1e-9;  // m/s, and rad/s

[[nodiscard]] inline Vec3 inPlan(const Vec3 &vector)
{
    return {vector.x(), vector.y(), 0};
}

[[nodiscard]] inline double planSquared(const Vec3 &vector)
{
    return vector.x() * vector.x() + vector.y() * vector.y();
}

/// A ball in the air that is lower than the cloth is down a pocket.
[[nodiscard]] inline bool isOnCloth(const Ball &ball)
{
    const double height = ball.state.position.z() - ball.params.radius;
    return height <= leastHeight && (height >= -leastHeight || ball.state.motion != Motion::Airborne);
}

/// The motion of a ball that is in play.
[[nodiscard]] inline Motion motionInPlay(const Ball &ball)
{
    constexpr double leastSquared = leastSpeed * leastSpeed;
    if (!isOnCloth(ball) || std::abs(ball.state.velocity.z()) >= leastSpeed)
        return Motion::Airborne;
    if (planSquared(slip(ball)) > leastSquared)
        return Motion::Sliding;
    if (planSquared(ball.state.velocity) > leastSquared)
        return Motion::Rolling;
    return std::abs(ball.state.spin.z()) > leastSpeed ? Motion::Spinning : Motion::Stationary;
}

/// Derives the motion of a ball in play, and clears what rounding left that the motion does not have.
inline void settle(Ball &ball)
{
    BallState &state = ball.state;
    state.motion = motionInPlay(ball);
    if (state.motion == Motion::Airborne)
        return;
    state.velocity.z() = 0;
    if (state.motion == Motion::Stationary || state.motion == Motion::Spinning) {
        state.velocity.setZero();
        state.spin = {0, 0, state.motion == Motion::Spinning ? state.spin.z() : 0};
    }
}

/// A point under constant acceleration.
template <class Vector> struct PathIn {
    Vector position;
    Vector velocity;
    Vector acceleration;

    [[nodiscard]] Vector positionAt(double time) const
    {
        return position + time * (velocity + 0.5 * time * acceleration);
    }
    [[nodiscard]] Vector velocityAt(double time) const { return velocity + time * acceleration; }
    [[nodiscard]] PathIn after(double time) const { return {positionAt(time), velocityAt(time), acceleration}; }

    [[nodiscard]] PathIn relativeTo(const PathIn &other) const
    {
        return {position - other.position, velocity - other.velocity, acceleration - other.acceleration};
    }

    [[nodiscard]] PathIn<Vec2> plan() const
    {
        return {position.template head<2>(), velocity.template head<2>(), acceleration.template head<2>()};
    }
};

using Path = PathIn<Vec3>;
using PlanPath = PathIn<Vec2>;

/// One ball's motion from one of its events to the next. Times count from the start of the leg.
struct Leg {
    Ball ball;
    Vec3 acceleration = Vec3::Zero();
    Vec2 drag = Vec2::Zero(); ///< the part of the acceleration that turns the ball, which on a level cloth is all
    double turning = 0;       ///< 1/m: the horizontal spin changes at turning × (drag × ẑ)
    double spinBraking = 0;   ///< rad/s²
    double duration = never;

    Leg() = default;
    Leg(const Ball &start, const Constants &constants)
        : ball(start)
    {
        begin(constants);
    }

    /// Sets out from the state in `ball`, on a level cloth.
    void begin(const Constants &constants)
    {
        acceleration.setZero();
        drag.setZero();
        turning = 0;
        spinBraking = constants.spinDeceleration;
        switch (ball.state.motion) {
        case Motion::Sliding:
            duration = brake(slip(ball), constants.slideFriction * constants.gravity) * (2.0 / 7);
            turning = 2.5 / ball.params.radius;
            break;
        case Motion::Rolling:
            duration = brake(ball.state.velocity, constants.rollFriction * constants.gravity);
            turning = -1 / ball.params.radius;
            break;
        case Motion::Spinning:
            duration = spinTime(ball, constants);
            break;
        case Motion::Airborne:
            duration = airborneTime(ball, constants);
            acceleration.z() = -constants.gravity;
            spinBraking = 0;
            break;
        default:
            duration = never;
        }
    }

    /// Changes the horizontal spin at this rate, whatever the acceleration.
    void turnAt(const Vec3 &spinRate)
    {
        turning = 1;
        drag = {-spinRate.y(), spinRate.x()};
    }

    /// Changes the spin about the vertical at this rate, as far as zero.
    void twistAt(double rate)
    {
        double &spin = ball.state.spin.z();
        if (spin == 0)
            spin = std::copysign(0.0, rate);
        spinBraking = std::signbit(spin) ? rate : -rate;
    }

    /// Becomes the leg that arrives at `end` after `span`, if a level cloth would not have brought the ball there.
    void arriveAt(const BallState &end, double span);

    [[nodiscard]] Path path() const { return {ball.state.position, ball.state.velocity, acceleration}; }

    [[nodiscard]] Vec3 spinAt(double time) const
    {
        const Vec3 &spin = ball.state.spin;
        const double vertical = std::max(0.0, std::abs(spin.z()) - spinBraking * time);
        return {spin.x() + turning * time * drag.y(), spin.y() - turning * time * drag.x(),
                std::copysign(vertical, spin.z())};
    }

    [[nodiscard]] BallState stateAt(double time) const
    {
        const auto &[position, velocity, spin, motion] = ball.state;
        return {position + time * (velocity + 0.5 * time * acceleration), velocity + time * acceleration, spinAt(time),
                motion};
    }

private:
    /// Decelerates against `velocity` in plan, and returns how long that would take to stop it.
    double brake(const Vec3 &velocity, double deceleration)
    {
        const double speed = std::sqrt(planSquared(velocity));
        if (speed > 0)
            acceleration.head<2>() = drag = -deceleration / speed * velocity.head<2>();
        return speed / deceleration;
    }
};

} // namespace baize
