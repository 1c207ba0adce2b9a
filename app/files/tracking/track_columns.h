#pragma once

#include "csv_reader.h"
#include "tracking.h"
#include "units.h"

namespace baize {

/// What the heading of a tracker's CSV says of its columns.
struct TrackColumns {
    struct Measure {
        qsizetype column;
        Unit unit;
    };

    /// The columns of one pair of x and y.
    struct Track {
        QString ball; ///< empty if a column names the ball, or if nothing does
        Measure time;
        Measure x;
        Measure y;
        std::optional<qsizetype> likelihood = {};
    };

    char separator;
    CsvRow heading;                ///< the file's own, or that of --columns
    std::size_t lastLineAbove = 0; ///< the last line of the heading and whatever else comes before the positions
    QString caption = {};          ///< the line above the heading, if that is one cell
    std::vector<Track> tracks = {};
    std::optional<qsizetype> shot = {};
    std::optional<qsizetype> ball = {};

    /// Returns the titles of the columns that are not read.
    [[nodiscard]] std::vector<std::string> unused() const;
};

/// Finds the heading among the first rows. Throws an InputError.
[[nodiscard]] TrackColumns readTrackColumns(std::string_view text, const TrackingOptions &options);

} // namespace baize
