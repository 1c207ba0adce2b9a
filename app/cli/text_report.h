#pragma once

#include "files/formats/replay_file.h"

namespace baize::cli {

/// A shot as a table for people: its events, unless none were recorded, and where each ball ends.
[[nodiscard]] std::string toTextReport(const PlayedShot &file);

} // namespace baize::cli
