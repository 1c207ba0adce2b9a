#pragma once

#include "files/match_file.h"
#include "host/resolve.h"

#include <atomic>

// These take values and touch nothing shared, so they may run on any thread.
namespace baize {

/// A layout whose balls are already moving is let go without the strike. The error says which model failed.
[[nodiscard]] Result<ReplayFile> simulateShot(const Layout &layout, std::optional<Strike> strike,
                                              const Physics &physics, const std::atomic<bool> &isCancelled);

/// The step that a simulated shot leads to.
[[nodiscard]] MatchStep ruleOn(const MatchSetup &setup, const Standing &before, const Call &call, ReplayFile shot);

[[nodiscard]] bool isAtRest(const Layout &layout);

} // namespace baize
