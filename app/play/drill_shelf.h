#pragma once

#include "files/file_path.h"
#include "game/drill.h"

#include <QString>

namespace baize {

/// A drill's file, or why it cannot be read.
struct ShelvedDrill {
    QString path;
    Result<std::shared_ptr<const Drill>> drill;
};

/// One of Baize's own, which stands apart from the rest.
constexpr std::string_view lessonId = "first-lesson";

/// Baize's own, from the easiest of each technique. Each one's id is its file's name, less the number that orders it.
[[nodiscard]] std::span<const ShelvedDrill> builtInDrills();
/// The player's own, whose ids are `own/` and their files' names.
[[nodiscard]] std::vector<ShelvedDrill> drillsIn(const QString &folder);

} // namespace baize
