#pragma once

#include <baize/physics/simulator.h>

namespace baize {

/// How two runs of one shot differ.
struct Comparison {
    /// The event at which each run first departs from the other. It is empty for a run that has no more events.
    struct Parting {
        double time = 0;
        std::optional<std::size_t> first;
        std::optional<std::size_t> second;
    };

    std::optional<Parting> parting;
    std::vector<double> distances; ///< in plan, between each ball's two resting places
};

/// Compares two runs of one shot. The runs part at the first event that is of another kind, has other balls, or leaves
/// a ball more than 1 mm or 1 mm/s from its state in the other run. Spin counts as the speed that it gives the ball's
/// surface.
[[nodiscard]] Comparison compare(const Shot &shot, const Outcome &first, const Outcome &second);

} // namespace baize
