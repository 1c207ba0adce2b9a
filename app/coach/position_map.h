#pragma once

#include "aim_window.h"

namespace baize::coach {

/// From 0 to 1: a club player's chance of the best pot that the player at the table has, by geometry.
[[nodiscard]] double easeOf(const MatchSetup &setup, const Rack &rack);

/// Where the cue ball should stop after a pot, and where it can. The grids have a point on every cushion.
struct PositionMap {
    static constexpr std::size_t columns = 65;
    static constexpr std::size_t rows = 33;

    Vec3 size;                 ///< of the bed
    std::vector<double> ease;  ///< of the next shot from each point, row by row; empty if the pot leaves none
    std::vector<Vec3> reached; ///< resting places of strokes that make the pot and do not foul

    [[nodiscard]] Vec3 pointAt(std::size_t column, std::size_t row) const
    {
        return {size.x() * static_cast<double>(column) / (columns - 1),
                size.y() * static_cast<double>(row) / (rows - 1), 0};
    }
};

/// Empty if no stroke makes the pot.
[[nodiscard]] Result<std::optional<PositionMap>> mapPosition(const MatchSetup &setup, const Rack &rack,
                                                             const ai::Idea &pot, const Resolver &resolver,
                                                             const std::atomic<bool> &isCancelled);

} // namespace baize::coach
