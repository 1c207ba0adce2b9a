#pragma once

#include "core/random.h"
#include "match/match.h"

namespace baize::ai {

/// What a player likes, as an amount that they add to a shot's worth. A liking is a fault of judgement.
struct Manner {
    double attack = 0; ///< to any try at a pot
    double bank = 0;
    double plain = 0; ///< taken from a stroke with any side, and for each radius of draw or follow
};

/// How well a player strikes the ball, and how hard they think. Errors are standard deviations.
struct Skill {
    double aim;       ///< rad
    double elevation; ///< rad
    double speed;     ///< m/s of the cue
    double tip;       ///< m
    int simulations;  ///< for one move
    double foresight; ///< from 0, for one who sees no further than this shot, to 1
    Manner manner = {};
    bool plans = false; ///< reads the whole clearance, and tries the shot after this one too

    /// The stroke that comes out when this player means that one.
    [[nodiscard]] Stroke execute(Stroke stroke, double ballRadius, Random &random) const;

    /// How far off line the cue ball sets out, in radians: the aim's error, and the squirt of the tip's.
    [[nodiscard]] double scatter(double cueElevation = 0) const;
};

[[nodiscard]] const Skill &skillOf(Level level);
/// The errors that go with any rating, between the levels' or below them. It thinks as the club player does.
[[nodiscard]] Skill skillAt(double rating);

} // namespace baize::ai
