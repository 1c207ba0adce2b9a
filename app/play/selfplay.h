#pragma once

#include "match/snapshot.h"

namespace baize {

struct RackReport {
    std::optional<std::size_t> winner; ///< empty when the rack was given up as endless
    std::size_t breaker = 0;           ///< who played the first break
    int shots = 0;
    double seconds = 0;       ///< spent thinking
    bool breakPotted = false; ///< the first break potted a ball, and the breaker played on
    bool breakAndRun = false; ///< the breaker won without giving up the table
    std::optional<MatchHistory> history = {};
};

/// Plays one rack between the setup's two computers, under the setup's seed.
[[nodiscard]] Result<RackReport> playRack(const MatchSetup &setup, std::size_t breaker,
                                          std::shared_ptr<const Physics> physics);

} // namespace baize
