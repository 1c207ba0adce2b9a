#pragma once

#include <baize/physics/simulator.h>

namespace baize {

/// How two runs of one shot differ.
struct Comparison {
    /// Each run's event where they first part. A run that has no more events by then has none.
    struct Parting {
        double time = 0;
        std::optional<std::size_t> first;
        std::optional<std::size_t> second;
    };

    std::optional<Parting> parting;
    std::vector<double> distances; ///< in plan, between each ball's two resting places
};

/// They part at the first event that is of another kind, has other balls, or leaves a ball more than 1 mm or
/// 1 mm/s from where and how the other run does. Spin counts as the speed that it gives the ball's surface.
[[nodiscard]] Comparison compare(const Shot &shot, const Outcome &first, const Outcome &second);

} // namespace baize
