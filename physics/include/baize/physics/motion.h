#pragma once

#include <baize/physics/ball.h>

// The closed-form motion of one ball between events, on a level cloth.
namespace baize {

/// The velocity of the surface point that lies in unit `direction` from the centre.
[[nodiscard]] inline Vec3 surfaceVelocity(const Ball &ball, const Vec3 &direction)
{
    return ball.state.velocity + ball.params.radius * ball.state.spin.cross(direction);
}

/// The horizontal velocity of the ball's lowest point.
[[nodiscard]] inline Vec3 slip(const Ball &ball)
{
    const auto &[state, params] = ball;
    return {state.velocity.x() - params.radius * state.spin.y(), state.velocity.y() + params.radius * state.spin.x(),
            0};
}

/// The unit vector along the slip, or zero when there is none.
[[nodiscard]] BAIZE_EXPORT Vec3 slipDirection(const Ball &ball);

/// How long until the slip ends, the roll ends, the spin about the vertical ends, or the ball lands.
[[nodiscard]] BAIZE_EXPORT double slideTime(const Ball &ball, const Constants &constants);
[[nodiscard]] BAIZE_EXPORT double rollTime(const Ball &ball, const Constants &constants);
[[nodiscard]] BAIZE_EXPORT double spinTime(const Ball &ball, const Constants &constants);
[[nodiscard]] BAIZE_EXPORT double airborneTime(const Ball &ball, const Constants &constants);

/// Kinetic energy, plus potential energy above the cloth. Zero for a ball out of play.
[[nodiscard]] BAIZE_EXPORT double energy(const Ball &ball, const Constants &constants);

/// The motion that the ball's height, velocity and spin imply. A ball out of play stays out.
[[nodiscard]] BAIZE_EXPORT Motion deriveMotion(const Ball &ball);

/// The state `time` later on an endless, empty, level cloth, through sliding, rolling and spinning to rest.
/// A flight stops at its landing, since the bounce belongs to a table model. A Replay follows it into a pocket.
[[nodiscard]] BAIZE_EXPORT BallState advance(const Ball &ball, double time, const Constants &constants);

} // namespace baize
