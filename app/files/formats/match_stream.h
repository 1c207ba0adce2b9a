#pragma once

#include "core/error.h"
#include "files/io/file_path.h"
#include "match/history.h"

#include <atomic>

// A `baize-match` file of any length, read and written one step at a time.
namespace baize {

/// Whether it seems to be a match that is too long to read in a moment.
[[nodiscard]] bool isLongMatch(const FilePath &path);

/// Checks every step, and throws a Failure. Only a short match is then held in memory.
[[nodiscard]] MatchHistory loadMatch(const FilePath &path, const std::atomic<bool> &isCancelled = false);

/// Writes the whole match or leaves the file as it was.
[[nodiscard]] Result<void> saveMatch(const FilePath &path, const MatchHistory &history);

} // namespace baize
