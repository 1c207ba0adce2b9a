#pragma once

#include "ai/rehearsal.h"
#include "match/actions.h"
#include "match/snapshot.h"

namespace baize {

struct Decision {
    Action action;                     ///< a choice, a concession, or a shot as it comes off the cue, error and all
    std::optional<ai::Plan> plan = {}; ///< the shot as it was meant
};

/// Decides what the computer does for the player whose turn it is. The match's seed and the step fix the decision, so a
/// match repeats. It takes up to a second or so, and any thread may call it.
[[nodiscard]] Result<Decision> decide(const Snapshot &snapshot, Level level, const std::atomic<bool> &isCancelled);

} // namespace baize
