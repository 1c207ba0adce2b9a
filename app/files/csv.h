#pragma once

#include "replay_file.h"

namespace baize {

/// One row for each ball of each event. SI units, and degrees.
[[nodiscard]] std::string eventsToCsv(const PlayedShot &file);

/// One row for each ball every `step` seconds, and at the end. Refuses to make more than ten million.
[[nodiscard]] Result<std::string> pathsToCsv(const PlayedShot &file, double step);

} // namespace baize
