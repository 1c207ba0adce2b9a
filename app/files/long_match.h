#pragma once

#include "core/error.h"
#include "game/history.h"

#include <QString>

// A `baize-match` file of any length, read and written one step at a time.
namespace baize {

/// Whether it is a match as Baize writes one, and too long to read whole in a moment.
[[nodiscard]] bool isLongMatch(const QString &path);

/// The steps of a long one stay in the file, and are checked only as they are read. So this throws a Failure, and
/// the history may too.
[[nodiscard]] MatchHistory loadMatch(const QString &path);

/// Writes the whole match or leaves the file as it was.
[[nodiscard]] Result<void> saveMatch(const QString &path, const MatchHistory &history);

} // namespace baize
