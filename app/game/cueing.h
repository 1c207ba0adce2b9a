#pragma once

#include "game.h"

// What a player does with the cue, before the physics takes over.
namespace baize {

/// Beyond this many radii from the centre a real tip slides off the ball.
constexpr double miscueOffset = 0.5;

constexpr double cueLength = 1.47;     // m
constexpr double cueTipRadius = 0.006; // m
constexpr double cueButtRadius = 0.0145;

/// How far the top of the rail stands above the cushion's nose.
constexpr double railAboveNose = 0.006; // m

/// The ball's speed for a setting of the power bar from 0 to 1. Four fifths of the bar reach 4.5 m/s, more
/// finely at the soft end, and the rest reaches a 13 m/s break.
[[nodiscard]] double ballSpeedFor(double power);
[[nodiscard]] double powerFor(double ballSpeed);

/// The cue speed that sends this ball off at `ballSpeed` from a level, centred hit.
[[nodiscard]] double cueSpeedFor(double ballSpeed, const BallParams &ball, const Resolver &resolver);

/// The cue as it addresses a ball.
struct CueLine {
    Vec3 tip;  ///< where it touches the ball
    Vec3 back; ///< the unit vector from the tip to the butt
};

[[nodiscard]] CueLine cueLine(const Ball &ball, const Stroke &stroke);

/// The least elevation, from the stroke's own upward, at which the cue clears the balls and rails behind it.
[[nodiscard]] double clearingElevation(const Layout &layout, const Strike &strike);

/// The ball and pocket that an aim makes obvious, through a combination if need be.
[[nodiscard]] Call callFromAim(const Layout &layout, const Turn &turn, double direction);

} // namespace baize
