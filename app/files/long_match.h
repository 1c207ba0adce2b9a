#pragma once

#include "core/error.h"
#include "file_path.h"
#include "game/history.h"

// A `baize-match` file of any length, read and written one step at a time.
namespace baize {

/// Whether it is a match as Baize writes one, and too long to read whole in a moment.
[[nodiscard]] bool isLongMatch(const FilePath &path);

/// The steps of a long one stay in the file, and are checked only as they are read. So this throws a Failure, and
/// the history may too.
[[nodiscard]] MatchHistory loadMatch(const FilePath &path);

/// Writes the whole match or leaves the file as it was.
[[nodiscard]] Result<void> saveMatch(const FilePath &path, const MatchHistory &history);

} // namespace baize
