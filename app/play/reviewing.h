#pragma once

#include "coach/review.h"
#include "host/resolve.h"

class QThreadPool;

namespace baize {

/// Whether a match has the first match's players the other way round. Names match in any case. Throws an InputError if
/// they are other players.
[[nodiscard]] bool swapsSeats(const PlayerNames &names, const PlayerNames &first);

/// Reviews several matches between the same two players as one, with the players in the first match's seats. Each match
/// is reviewed up to its cursor, and every shot under the physics that it was played with. The result is the same on
/// any number of threads. `progress` is told the share that is done, on any thread.
[[nodiscard]] Result<coach::Review> reviewMatches(std::span<const MatchHistory> matches, const Catalog &catalog,
                                                  QThreadPool &pool, const std::function<void(double)> &progress,
                                                  const std::atomic<bool> &isCancelled);

} // namespace baize
