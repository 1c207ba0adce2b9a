#pragma once

#include "ai/rehearsal.h"
#include "match/history.h"

namespace baize::coach {

/// A shot that was played, with all that is needed to play it again differently.
struct ShotInContext {
    MatchSetup setup;
    Rack rack; ///< with the cue ball where it was struck
    std::shared_ptr<const PlayedShot> played;
    Call call;
    Verdict verdict;
    bool isAided = false;           ///< a hint or a guide showed the player where to aim
    std::optional<Call> meant = {}; ///< the pot or the safety that a computer played for

    [[nodiscard]] const Layout &layout() const { return rack.layout; }
    [[nodiscard]] ai::Plan plan() const;
    [[nodiscard]] ShotRecord record() const;
    [[nodiscard]] bool isHardBreak() const { return setup.game->isHardBreak(rack); }
    /// Whether the striker did what a drill asks, or else made a pot or a carom that counts.
    [[nodiscard]] bool hasScored() const
    {
        return verdict.scoresFrom(rack) && (rack.drill || record().mayHaveScored());
    }
};

/// Returns the shot that led to this step. It is empty if no stroke led there, or if the stroke was a lag.
[[nodiscard]] std::optional<ShotInContext> shotInContextAt(const MatchHistory &history, std::size_t step);

/// Returns the shot that led from a rack to the step after it, as shotInContextAt() does.
[[nodiscard]] std::optional<ShotInContext> shotBetween(const MatchSetup &setup, Rack rack, const MatchStep &after);

/// Plays a plan's perfect stroke from this layout, so that it can be watched. Throws a Failure.
[[nodiscard]] PlayedShot playOut(Layout layout, const ai::Plan &plan, const Profile &profile, const Resolver &resolver);

} // namespace baize::coach
