#pragma once

#include "tracking.h"

namespace baize {

/// Returns the table that the options give, overruled by any keys of `given`, which is the `table` of a JSON file or
/// null. Adds a note for each option that is overruled. Throws an InputError if neither says which table it is.
[[nodiscard]] TableChoice chooseTrackedTable(const Json &given, const TrackingOptions &options,
                                             std::vector<Message> &notes);

/// Leaves out the points that cannot be the balls', finds where each ball rested and which was struck, and adds the
/// shot to the tracking. `ballRadius` overrules the table's. Throws an InputError that names the shot.
void addFilm(Tracking &tracking, Film film, const TableChoice &table, std::optional<double> ballRadius = {});

/// What was read, as lines for a person to check.
[[nodiscard]] std::vector<Message> summaryOf(const Tracking &tracking);

/// Quotes only the first few names, since a file may have thousands.
[[nodiscard]] std::string someNames(std::span<const std::string> names);

} // namespace baize
