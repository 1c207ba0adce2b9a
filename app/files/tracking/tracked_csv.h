#pragma once

#include "tracking.h"

namespace baize {

/// Reads tracks as video trackers and spreadsheets save them. Throws an InputError.
[[nodiscard]] Tracking readTrackedCsv(std::string_view text, const TrackingOptions &options);

} // namespace baize
