#pragma once

#include "files/formats/replay_file.h"

#include <functional>

namespace baize {

/// How one shot's rows stand in a file.
struct CsvRows {
    std::size_t shot = 0; ///< its number in a batch, for a first column; zero for a shot that is alone
    bool hasHeading = true;
};

/// One row for each ball of each event. SI units, and degrees.
[[nodiscard]] std::string eventsToCsv(const PlayedShot &file, const CsvRows &rows = {});

/// One row for each ball every `step` seconds, and at the end. `write` is given one at a time. Refuses at once to
/// make more than a thousand million.
[[nodiscard]] Result<void> writePathsCsv(const PlayedShot &file, double step,
                                         const std::function<void(std::string_view row)> &write,
                                         const CsvRows &rows = {});

/// The same in memory, and so no more than ten million.
[[nodiscard]] Result<std::string> pathsToCsv(const PlayedShot &file, double step);

} // namespace baize
