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

/// The standard deviations of one stroke's errors.
struct Errors {
    double aim;       ///< rad
    double elevation; ///< rad
    double speed;     ///< a share of the speed
    double side;      ///< radii
    double height;    ///< radii
};

/// How far one stroke is off in each respect, in standard deviations.
struct Slip {
    double aim = 0;
    double elevation = 0;
    double speed = 0;
    double side = 0;
    double height = 0;
};

/// Draws slips that cover the range of each respect evenly, as a Latin hypercube. An average over them is as good as
/// one over many more that are drawn one by one.
[[nodiscard]] std::vector<Slip> evenSlips(std::size_t count, Random &random);

/// How much of a table a player takes in.
struct Sight {
    double foresight = 1;      ///< from 0, for a player who sees no further than this shot, to 1
    bool readsPatterns = true; ///< judges the whole clearance
};

/// How well a player strikes the ball, and how hard they think. Errors are standard deviations.
struct Skill {
    double aim;       ///< rad, for a soft and level stroke with no side
    double elevation; ///< rad
    double speed;     ///< a share of the speed
    double tip;       ///< m across the ball, for a soft stroke
    int simulations;  ///< for one move
    double foresight; ///< from 0, for a player who sees no further than this shot, to 1
    Manner manner = {};
    bool plans = false; ///< polishes the best strokes, and tries the shot after this one too
    double rating = rungOf(anchorLevel).rating;

    /// The errors grow with power, with side, with a raised cue, and with each of the `cushions` that must be judged.
    [[nodiscard]] Errors errorsOf(const Stroke &stroke, double ballRadius, int cushions = 0) const;

    /// Returns the stroke that comes out, errors included, when this player means to play `stroke`.
    [[nodiscard]] Stroke execute(Stroke stroke, double ballRadius, Random &random, int cushions = 0) const;
    [[nodiscard]] Stroke execute(Stroke stroke, double ballRadius, const Slip &slip, int cushions = 0) const;

    /// Returns how far off line this stroke sends the cue ball, in radians. That is the error of aim, together with the
    /// squirt that the error in the tip's place causes.
    [[nodiscard]] double scatterOf(const Stroke &stroke) const;
    /// The scatter of an everyday pot.
    [[nodiscard]] double scatter() const;

    [[nodiscard]] Sight sight() const { return {foresight, foresight == 1}; }
};

[[nodiscard]] const Skill &skillOf(Level level);
/// Returns the skill for any rating, between the levels or below them. Only the errors follow the rating; the thinking
/// is always the club player's.
[[nodiscard]] Skill skillAt(double rating);

} // namespace baize::ai
