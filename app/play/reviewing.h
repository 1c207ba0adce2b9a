#pragma once

#include "analysis/coach/review.h"
#include "host/resolve.h"

class QThreadPool;

namespace baize {

/// Reviews matches between the same two players as one, each up to its cursor, and every shot under the physics that
/// it was played with. The result is the same on any number of threads. `progress` hears the share that is done, on
/// any of them.
[[nodiscard]] Result<coach::Review> reviewMatches(std::span<const MatchHistory> matches, const Catalog &catalog,
                                                  QThreadPool &pool, const std::function<void(double)> &progress,
                                                  const std::atomic<bool> &isCancelled);

} // namespace baize
