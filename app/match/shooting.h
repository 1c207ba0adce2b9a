#pragma once

#include "host/resolve.h"
#include "table/shot.h"

#include <atomic>

namespace baize {

/// Simulates a shot. If the cue ball is already moving, the balls are let go without the strike. Any thread may call
/// this.
[[nodiscard]] Result<PlayedShot> simulateShot(const Layout &layout, std::optional<Strike> strike,
                                              const Physics &physics, const std::atomic<bool> &isCancelled);

} // namespace baize
