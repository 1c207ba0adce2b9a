#pragma once

#include "host/resolve.h"
#include "table/shot.h"

#include <atomic>

namespace baize {

/// A layout whose cue ball is already moving is let go without the strike. Any thread may call it.
[[nodiscard]] Result<PlayedShot> simulateShot(const Layout &layout, std::optional<Strike> strike,
                                              const Physics &physics, const std::atomic<bool> &isCancelled);

} // namespace baize
