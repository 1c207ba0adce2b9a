#pragma once

#include "match.h"
#include "shot.h"

namespace baize {

/// A point that undo can return to, and the shot that led to it, if one did.
struct MatchStep {
    Standing standing;
    std::shared_ptr<const PlayedShot> shot = {};
    Call call = {};
};

/// A match with every ruling as it was given, so that later changes to the rules leave it be. A `baize-match` file
/// holds one. Copies share their steps.
struct MatchHistory {
    MatchSetup setup;
    std::vector<std::shared_ptr<const MatchStep>> steps; ///< never empty
    std::size_t cursor = 0;                              ///< steps after this one were undone

    [[nodiscard]] static MatchHistory from(const MatchSetup &setup, Standing first);

    [[nodiscard]] const MatchStep &step() const { return *steps[cursor]; }
    [[nodiscard]] const Standing &standing() const { return step().standing; }
    [[nodiscard]] bool canUndo() const { return cursor > 0; }
    [[nodiscard]] bool canRedo() const { return cursor + 1 < steps.size(); }

    /// The index of the step that the latest shot, up to the cursor, led to.
    [[nodiscard]] std::optional<std::size_t> lastShot() const;

    /// Drops whatever was undone.
    void push(MatchStep next);
};

/// The step that a simulated shot leads to. It is judged from its own layout, where a ball in hand may have moved.
[[nodiscard]] MatchStep ruleOn(const MatchSetup &setup, Standing before, const Call &call, PlayedShot played);

} // namespace baize
