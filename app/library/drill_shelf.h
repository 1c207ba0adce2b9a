#pragma once

#include "files/io/file_path.h"
#include "rules/drills/drill.h"

#include <QString>

namespace baize {

/// A drill's file, or why it cannot be read.
struct ShelvedDrill {
    QString path;
    Result<std::shared_ptr<const Drill>> drill;
};

/// One of Baize's own, which stands apart from the rest.
constexpr std::string_view lessonId = "first-lesson";

/// What the ids begin with of the player's own drills, of those opened as files, and of the shots of the day. A file's
/// name, the drill's name or a date follows.
constexpr std::string_view ownDrillPrefix = "own/";
constexpr std::string_view openedDrillPrefix = "file/";
constexpr std::string_view dailyDrillPrefix = "daily/";

/// Baize's own, from the easiest of each technique. Each one's id is its file's name, less the number that orders it.
[[nodiscard]] std::span<const ShelvedDrill> builtInDrills();
/// The player's own.
[[nodiscard]] std::vector<ShelvedDrill> drillsIn(const QString &folder);

} // namespace baize
