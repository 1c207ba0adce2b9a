#pragma once

#include "account.h"

namespace baize::coach {

/// How the first ball set out, against the middle of the lines that pot. Angles are radians of that ball's path,
/// and are positive to the left.
struct Departure {
    double middle;  ///< the direction of the middle line that pots
    double allowed; ///< the error that still pots, to either side
    double error;
    // Each of these is the part of the error that goes when that effect is taken away.
    double thrown = 0;
    double swerve = 0;
    double squirt = 0;
};

/// The smallest change that makes a shot work, measured in the player's own errors.
enum class Cause : std::uint8_t {
    None, ///< the shot worked, or no one change is clearly the smallest
    Aim,
    Speed,
    Tip,
    Blocked, ///< a ball was in the way of every aim
};

/// The one answer to why a shot did what it did. Its sentence, its picture, its advice and its drill all come from it.
struct Diagnosis {
    Intent intent;
    Account account;
    Cause cause = Cause::None;
    std::optional<ai::Plan> remedy = {};     ///< a stroke that works; if there is a cause, it differs only in that
    std::optional<AimWindow> window = {};    ///< the aims that work at the stroke's own speed and tip
    std::optional<Departure> departure = {}; ///< empty unless the first ball of a pot was hit first
    std::optional<std::size_t> blocker = {};
    bool isCushionFirst = false; ///< the stroke that works meets a cushion before any ball
    bool isRemedyFoul = false;   ///< the remedy makes the pot, but the shot is then a foul
    bool isRolledOff = false;    ///< the same stroke pots on a level cloth with no nap
    double cut = 0;              ///< rad, positive to the left: the cut that works; zero if a cushion comes first
    double range = 0;            ///< m from the cue ball to the first thing that it should meet
    double barSpeed = 0;         ///< m/s: the played stroke's speed on the power bar
    double distance = 0;         ///< m from the cue ball to the first ball of a pot, and on to the pocket

    /// Whether the window is worth showing, since the shot worked or else failed by its aim.
    [[nodiscard]] bool isOfAim() const { return window && (cause == Cause::Aim || !account.hasFailed()); }
};

/// Diagnoses a shot by a player of this rating. It throws whatever the rehearsal throws. A shot that no one change
/// would mend has no remedy yet.
[[nodiscard]] Diagnosis diagnose(const ShotInContext &shot, const Resolver &resolver, double rating,
                                 ai::Rehearsal &rehearsal);
/// Diagnoses a shot, and if it `seeksRemedy` also tries changing several things at once, which may take a hundred times
/// as long as the rest.
[[nodiscard]] Result<Diagnosis> diagnose(const ShotInContext &shot, const Resolver &resolver, double rating,
                                         bool seeksRemedy, const std::atomic<bool> &isCancelled);

/// The rating by which to explain a shot that has no review.
[[nodiscard]] double assumedRatingOf(const ShotInContext &shot);

} // namespace baize::coach
