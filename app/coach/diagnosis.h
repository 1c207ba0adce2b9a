#pragma once

#include "intent.h"

namespace baize::coach {

/// How the first ball set out, against the middle of the lines that pot. Angles are radians of that ball's path,
/// and are positive to the left.
struct Departure {
    double middle;  ///< its direction
    double allowed; ///< to either side
    double error;
    // The parts of the error that go when each is taken away. The rest is the aim's.
    double thrown = 0;
    double swerve = 0;
    double squirt = 0;
};

/// Why a shot did what it did.
struct Diagnosis {
    enum class Cause : std::uint8_t {
        None,     ///< it worked
        NoTarget, ///< a break, a safety or an escape
        Aim,
        Throw,
        Squirt,
        Swerve,
        TooSoft,
        Rattle,
        Kiss,
        Miscue,
        InOff, ///< the pot was made, but the cue ball was lost
        Foul,  ///< or it was some other foul
        Leave, ///< or a drill asked for more
        NoWay, ///< no aim would have done
    };

    Cause cause;
    std::optional<Target> target = {};
    bool isFluke = false;                    ///< it scored, but not as it was meant to
    bool mayBeSafety = false;                ///< the aim was so far out that the target is a guess
    std::optional<Departure> departure = {}; ///< empty if the first ball was not hit first
    double cut = 0;                          ///< rad, positive to the left
    double distance = 0;                     ///< m from the cue ball to the first ball, and on to the pocket
    double pace = 1;                        ///< too soft, or a rattle: the nearest share of its speed at which it drops
    std::optional<std::size_t> kissed = {}; ///< the ball that got in the way
    std::optional<ai::Plan> nearest = {};   ///< the nearest stroke that works, if this one did not

    /// Whether a part of the departure's error lessened the cut.
    [[nodiscard]] bool isThick(double part) const { return (part > 0) != (cut > 0); }
};

/// Of a shot that was meant for this target, or for none. It has no nearest stroke yet.
[[nodiscard]] Diagnosis diagnose(const ShotInContext &inContext, const Target *target, const Resolver &resolver,
                                 ai::Rehearsal &rehearsal);
/// Taking the player to have this rating. Seeking the nearest stroke may take a hundred times as long as the rest.
[[nodiscard]] Result<Diagnosis> diagnose(const ShotInContext &inContext, const Resolver &resolver, double rating,
                                         bool seeksNearest, const std::atomic<bool> &isCancelled);

} // namespace baize::coach
