#pragma once

#include <baize/physics/export.h>

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <cstdint>

// SI units and radians throughout. The origin is a corner of the playing surface, x runs along its length,
// y across it and z up. The cloth is z = 0.
//
// The layout of BallState, BallParams and Ball is frozen, because compiled plugins copy them.
namespace baize {

using Vec3 = Eigen::Vector3d;

enum class Motion : std::uint8_t { Stationary, Spinning, Sliding, Rolling, Airborne, Pocketed, OffTable };

[[nodiscard]] constexpr bool isInPlay(Motion motion)
{
    return motion != Motion::Pocketed && motion != Motion::OffTable;
}

struct BallState {
    Vec3 position = Vec3::Zero();
    Vec3 velocity = Vec3::Zero();
    Vec3 spin = Vec3::Zero(); ///< rad/s
    Motion motion = Motion::Stationary;

    bool operator==(const BallState &) const = default;
};

/// A uniform sphere. The defaults are a pool ball's.
struct BallParams {
    double mass = 0.170097;
    double radius = 0.028575;
    /// Against other balls. Negative stands for Constants::ballFriction; a model never sees it negative.
    double friction = -1;

    bool operator==(const BallParams &) const = default;
};

struct Ball {
    BallState state;
    BallParams params;

    bool operator==(const Ball &) const = default;
};

enum class Cue : std::uint8_t { Play, Break, Jump };

/// What the cue does.
struct Stroke {
    double speed = 0;     ///< of the cue, not of the ball
    double direction = 0; ///< counter-clockwise from +x
    double elevation = 0; ///< 0 is a level cue
    double side = 0;      ///< tip offset in radii, positive to the right
    double height = 0;    ///< tip offset in radii, positive for follow
    Cue cue = Cue::Play;

    bool operator==(const Stroke &) const = default;
};

/// Properties of the cloth, cushions, balls and cue. The defaults are those of `classic-2d`.
/// Later releases add members at the end only.
struct Constants {
    double gravity = 9.81;
    double slideFriction = 0.2;
    double rollFriction = 0.01;
    double spinDeceleration = 10.9; ///< rad/s²
    double ballRestitution = 0.95;
    double ballFriction = 0.05;
    double cushionRestitution = 0.85;
    double cushionFriction = 0.2;
    double tableRestitution = 0.5;
    double minBounceHeight = 0.005;
    double cueMass = 0.567;
    double cueEndMass = 0.00567;

    bool operator==(const Constants &) const = default;
};

} // namespace baize
