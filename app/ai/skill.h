#pragma once

#include "core/random.h"
#include "match/match.h"

namespace baize::ai {

/// What a player likes, as amounts that they add to a shot's worth. Any liking is a fault of judgement.
struct Manner {
    double attack = 0; ///< added to any try at a pot
    double bank = 0;
    double plain = 0; ///< subtracted from a stroke with any side, and for each radius of draw or follow
};

/// How well a player strikes the ball, and how hard they think. Errors are standard deviations.
struct Skill {
    double aim;       ///< rad
    double elevation; ///< rad
    double speed;     ///< m/s of the cue
    double tip;       ///< m
    int simulations;  ///< for one move
    double foresight; ///< from 0, for a player who sees no further than this shot, to 1
    Manner manner = {};
    bool plans = false; ///< reads the whole clearance, and tries the shot after this one too

    /// Returns the stroke that comes out, errors included, when this player means to play `stroke`.
    [[nodiscard]] Stroke execute(Stroke stroke, double ballRadius, Random &random) const;

    /// Returns how far off line the cue ball sets out, in radians. That is the error of aim, together with the squirt
    /// that the error in the tip's place causes.
    [[nodiscard]] double scatter(double cueElevation = 0) const;
};

[[nodiscard]] const Skill &skillOf(Level level);
/// Returns the skill for any rating, between the levels or below them. Only the errors follow the rating; the thinking
/// is always the club player's.
[[nodiscard]] Skill skillAt(double rating);

} // namespace baize::ai
