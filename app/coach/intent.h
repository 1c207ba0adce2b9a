#pragma once

#include "aim_window.h"
#include "shot_in_context.h"

// What a player was trying to do, as far as their call and their aim show.
namespace baize::coach {

/// One thing that a stroke may have been meant for.
struct Target {
    std::optional<ai::Idea> pot; ///< empty for a carom
    ai::Plan plan;               ///< the stroke aimed at the middle of the window, and at another speed if it must be
    std::optional<AimWindow> window; ///< empty if no aim would do
    double error;                    ///< rad: how far to the left of the plan's aim the cue pointed
    double lineError = 0;            ///< rad: the error against the aim that sends the ball along the pot's own line
    double leverage = 0;
    double likelihood = 0; ///< the chance that a player would choose this target, whatever their aim
};

struct Intents {
    std::vector<Target> targets;
    double otherwise = 0; ///< the chance, for each radian of aim, that a player would play for none of the targets
    double elevation = 0;

    /// The chance, for each radian, that a player of this rating would aim just as this one did.
    [[nodiscard]] double densityAt(double rating) const;
    /// Returns the likeliest target for a player of this rating. It is null for a safety, an escape or a break.
    [[nodiscard]] const Target *likeliestAt(double rating) const;
};

/// The density of a normal distribution.
[[nodiscard]] double bellCurve(double offset, double spread);

/// The pot that an aim is most plainly at, by geometry alone.
[[nodiscard]] std::optional<ai::Idea> potAimedAt(const Rack &rack, const Turn &turn, const Call &call,
                                                 double direction);

[[nodiscard]] Intents intentsOf(const ShotInContext &inContext, ai::Rehearsal &rehearsal);

} // namespace baize::coach
