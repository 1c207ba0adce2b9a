#pragma once

#include "intent.h"

namespace baize::coach {

/// How the first ball set out, against the middle of the lines that pot. Angles are radians of that ball's path,
/// and are positive to the left.
struct Departure {
    double middle;  ///< the direction of the middle line that pots
    double allowed; ///< the error that still pots, to either side
    double error;
    // Each of these is the part of the error that goes when that effect is taken away. The rest is due to the aim.
    double thrown = 0;
    double swerve = 0;
    double squirt = 0;
};

/// Why a shot did what it did.
struct Diagnosis {
    enum class Cause : std::uint8_t {
        None,     ///< the shot worked
        NoTarget, ///< a break, a safety or an escape
        Aim,
        Throw,
        Squirt,
        Swerve,
        TooSoft,
        Rattle,
        Kiss,
        Miscue,
        InOff,   ///< the pot was made, but the cue ball was lost
        Foul,    ///< the pot was made, but with a foul other than an in-off
        Leave,   ///< the pot was made, but a drill asked for more
        NoWay,   ///< no aim would have done
        RollOff, ///< the same stroke pots on a level cloth with no nap
    };

    Cause cause;
    std::optional<Target> target = {};
    bool isFluke = false;                    ///< the shot scored, but not as it was meant to
    bool mayBeSafety = false;                ///< the aim was so far out that the target is a guess
    std::optional<Departure> departure = {}; ///< empty if the first ball was not hit first
    double cut = 0;                          ///< rad, positive to the left
    double distance = 0;                     ///< m from the cue ball to the first ball, and on to the pocket
    double pace = 1; ///< for TooSoft or Rattle, the nearest share of the ball's speed at which it drops
    std::optional<std::size_t> kissed = {}; ///< the ball that got in the way
    std::optional<ai::Plan> nearest = {};   ///< the nearest stroke that works, if this one did not

    /// Whether a part of the departure's error lessened the cut.
    [[nodiscard]] bool isThick(double part) const { return (part > 0) != (cut > 0); }
};

/// Diagnoses a shot that was meant for `target`, which may be null. The result has no nearest stroke yet.
[[nodiscard]] Diagnosis diagnose(const ShotInContext &inContext, const Target *target, const Resolver &resolver,
                                 ai::Rehearsal &rehearsal);
/// Diagnoses a shot by a player of this rating. Seeking the nearest stroke may take a hundred times as long as the
/// rest.
[[nodiscard]] Result<Diagnosis> diagnose(const ShotInContext &inContext, const Resolver &resolver, double rating,
                                         bool seeksNearest, const std::atomic<bool> &isCancelled);

} // namespace baize::coach
