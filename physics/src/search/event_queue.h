#pragma once

#include "leg.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace baize {

/// Holds one time for each ball and knows the earliest. Ties go to the lower index.
/// A tournament tree: node k holds the earlier of nodes 2k and 2k + 1, and the balls are the leaves.
class EventQueue {
public:
    struct Entry {
        double time = never;
        std::size_t ball = 0;
    };

    void reset(std::size_t balls)
    {
        m_leaves = std::bit_ceil(std::max<std::size_t>(balls, 2));
        m_times.assign(2 * m_leaves, never);
    }

    void set(std::size_t ball, double time)
    {
        for (std::size_t node = m_leaves + ball; node > 1; node /= 2) {
            m_times[node] = time;
            time = std::min(m_times[node ^ 1U], time);
        }
        m_times[1] = time;
    }

    [[nodiscard]] Entry earliest() const
    {
        const double time = m_times[1];
        // Comparing the bits takes half the instructions.
        const auto isOther = [&](std::size_t node) {
            return std::bit_cast<std::uint64_t>(m_times[node]) != std::bit_cast<std::uint64_t>(time);
        };
        std::size_t node = isOther(2) ? 3 : 2;
        while (node < m_leaves)
            node = 2 * node + (isOther(2 * node) ? 1 : 0);
        return {time, node - m_leaves};
    }

private:
    std::size_t m_leaves = 2;
    std::vector<double> m_times;
};

} // namespace baize
