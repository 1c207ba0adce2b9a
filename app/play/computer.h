#pragma once

#include "ai/rehearsal.h"
#include "match/actions.h"
#include "match/snapshot.h"

namespace baize {

struct Decision {
    Action action;                     ///< a choice, a concession, or a shot as it comes off the cue, error and all
    std::optional<ai::Plan> plan = {}; ///< the shot as it was meant
};

struct Thinking {
    std::optional<std::uint64_t> seed = {}; ///< without one, the match's seed and the step give it, so a match repeats
    int threads = 1;                        ///< which do not change the decision
};

/// Decides what the computer does for the player whose turn it is. Any thread may call it.
[[nodiscard]] Result<Decision> decide(const Snapshot &snapshot, Level level, const std::atomic<bool> &isCancelled,
                                      const Thinking &thinking = {});

} // namespace baize
