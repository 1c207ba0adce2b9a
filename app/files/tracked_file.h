#pragma once

#include "fit/tracked_shot.h"
#include "node.h"

namespace baize {

/// All on one table.
[[nodiscard]] std::vector<fit::TrackedShot> readTracked(const Node &node);

} // namespace baize
