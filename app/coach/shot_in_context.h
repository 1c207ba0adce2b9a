#pragma once

#include "ai/rehearsal.h"
#include "match/history.h"

namespace baize::coach {

/// A shot that was played, with all that it takes to play it otherwise.
struct ShotInContext {
    MatchSetup setup;
    Rack rack; ///< with the cue ball where it was struck
    std::shared_ptr<const PlayedShot> played;
    Call call;
    Verdict verdict;

    [[nodiscard]] const Layout &layout() const { return rack.layout; }
    [[nodiscard]] ai::Plan plan() const;
    [[nodiscard]] ShotRecord record() const;
    [[nodiscard]] bool isHardBreak() const { return setup.game->isHardBreak(rack); }
    /// The striker did what a drill asks, or else made a pot or a carom that counts.
    [[nodiscard]] bool hasScored() const
    {
        return verdict.scoresFrom(rack) && (rack.drill || record().mayHaveScored());
    }
};

/// Empty unless a stroke that was no lag led to this step.
[[nodiscard]] std::optional<ShotInContext> shotInContextAt(const MatchHistory &history, std::size_t step);

/// A plan's perfect stroke from this table, to be watched. Throws a Failure.
[[nodiscard]] PlayedShot playOut(Layout layout, const ai::Plan &plan, const Profile &profile, const Resolver &resolver);

} // namespace baize::coach
