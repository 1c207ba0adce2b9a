#pragma once

#include "table/shot.h"

namespace baize {

/// The cue ball's speed, by the nearest mark of the power bar.
enum class Pace : std::uint8_t { BelowLag, Lag, Medium, Firm, Break };

[[nodiscard]] Pace paceOf(double ballSpeed);

/// The first ball that the cue ball meets. Angles are in radians, and in plan.
struct OpeningHit {
    std::size_t ball = 0;
    Vec3 ghost = Vec3::Zero();    ///< where the cue ball's centre was
    double cut = 0;               ///< positive when the ball is cut to the left
    std::optional<double> thrown; ///< positive if throw lessens the cut; empty if other balls or the tip pressed too
};

/// What a player would say of a shot.
struct ShotSummary {
    double ballSpeed = 0; ///< as the cue ball leaves the tip
    std::optional<OpeningHit> hit;
};

/// Summarises a shot. The result is empty for a shot with no stroke.
[[nodiscard]] std::optional<ShotSummary> summarise(const PlayedShot &played);

} // namespace baize
