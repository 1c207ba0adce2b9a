#pragma once

#include "aim_window.h"

namespace baize::coach {

/// Returns the chance, from 0 to 1 and by geometry, that a club player makes the best pot that is on.
[[nodiscard]] double easeOf(const MatchSetup &setup, const Rack &rack);

/// Where the cue ball should stop after a pot, and where it can. The grids have a point on every cushion.
struct PositionMap {
    static constexpr std::size_t columns = 65;
    static constexpr std::size_t rows = 33;

    Vec3 size;                 ///< the size of the bed
    std::vector<double> ease;  ///< the next shot's ease from each point, row by row; empty if the pot leaves no shot
    std::vector<Vec3> reached; ///< resting places of strokes that make the pot and do not foul

    [[nodiscard]] Vec3 pointAt(std::size_t column, std::size_t row) const
    {
        return {size.x() * static_cast<double>(column) / (columns - 1),
                size.y() * static_cast<double>(row) / (rows - 1), 0};
    }
};

/// Maps the positions after a pot. The result is empty if no stroke makes the pot.
[[nodiscard]] Result<std::optional<PositionMap>> mapPosition(const MatchSetup &setup, const Rack &rack,
                                                             const ai::Idea &pot, const Resolver &resolver,
                                                             const std::atomic<bool> &isCancelled);

} // namespace baize::coach
