#pragma once

#include "files/formats/replay_file.h"

#include <functional>

namespace baize {

/// How one shot's rows stand in a file.
struct CsvRows {
    std::size_t shot = 0; ///< the shot's number in a batch, for a first column; zero for a single shot
    bool hasHeading = true;
};

/// Returns one row for each ball of each event. Units are SI, but angles are in degrees.
[[nodiscard]] std::string eventsToCsv(const PlayedShot &file, const CsvRows &rows = {});

/// Writes one row for each ball every `step` seconds, and at the end. `write` is given one row at a time. It refuses at
/// once to make more than a thousand million rows.
[[nodiscard]] Result<void> writePathsCsv(const PlayedShot &file, double step,
                                         const std::function<void(std::string_view row)> &write,
                                         const CsvRows &rows = {});

/// Returns the rows of writePathsCsv() as one text. That is held in memory, so the limit is ten million rows.
[[nodiscard]] Result<std::string> pathsToCsv(const PlayedShot &file, double step);

} // namespace baize
