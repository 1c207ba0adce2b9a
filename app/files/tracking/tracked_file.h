#pragma once

#include "tracking.h"

namespace baize {

/// Reads a JSON document of tracked shots. Throws an InputError.
[[nodiscard]] Tracking readTracked(const Node &node, const TrackingOptions &options = {});

} // namespace baize
