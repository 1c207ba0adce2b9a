#pragma once

#include "ai/rehearsal.h"
#include "match/actions.h"
#include "match/snapshot.h"

namespace baize {

struct Decision {
    Action action;                     ///< a choice, or a shot as it comes off the cue, error and all
    std::optional<ai::Plan> plan = {}; ///< the shot as it was meant
};

/// What the computer does for whoever is up. The match's seed and the step fix it, so a match repeats. It takes up to
/// a second or so, and any thread may call it.
[[nodiscard]] Result<Decision> decide(const Snapshot &snapshot, Level level, const std::atomic<bool> &isCancelled);

} // namespace baize
