#pragma once

#include "aim_window.h"

namespace baize::coach {

/// Where the cue ball should stop after a pot, and where it can. The grids have a point on every cushion.
struct PositionMap {
    static constexpr std::size_t columns = 65;
    static constexpr std::size_t rows = 33;

    Vec3 size;                      ///< the size of the bed
    std::vector<double> ease;       ///< the next shot's ease from each point, row by row
    std::vector<Vec3> reached;      ///< resting places of strokes that make the pot and do not foul
    std::vector<double> depth = {}; ///< row by row, positive inside the one region that those places fill

    [[nodiscard]] Vec3 pointAt(std::size_t column, std::size_t row) const
    {
        return {size.x() * static_cast<double>(column) / (columns - 1),
                size.y() * static_cast<double>(row) / (rows - 1), 0};
    }
};

/// Maps the positions after a pot. The result is empty if no stroke makes the pot, or if it leaves no next shot.
[[nodiscard]] Result<std::optional<PositionMap>> mapPosition(const MatchSetup &setup, const Rack &rack,
                                                             const ai::Idea &pot, const Resolver &resolver,
                                                             const std::atomic<bool> &isCancelled);

} // namespace baize::coach
