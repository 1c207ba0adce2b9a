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
        m_levels = std::max(static_cast<int>(std::bit_width(std::max<std::size_t>(balls, 1) - 1)), rackLevels);
        m_times.assign(std::size_t{2} << m_levels, never);
    }

    void set(std::size_t ball, double time)
    {
        if (m_levels == rackLevels)
            set(ball, time, rackLevels);
        else
            set(ball, time, m_levels);
    }

    [[nodiscard]] Entry earliest() const { return m_levels == rackLevels ? earliest(rackLevels) : earliest(m_levels); }

private:
    /// Enough for a rack of pool. The compiler unrolls the loops for this case.
    static constexpr int rackLevels = 4;

    void set(std::size_t ball, double time, int levels)
    {
        double *times = m_times.data();
        std::size_t node = (std::size_t{1} << levels) + ball;
        for (int level = 0; level < levels; ++level, node /= 2) {
            times[node] = time;
            const double other = times[node ^ 1U];
            time = time < other ? time : other;
        }
        times[1] = time;
    }

    [[nodiscard]] Entry earliest(int levels) const
    {
        // Comparing the bits takes half the instructions.
        const auto bitsAt = [&](std::size_t node) { return std::bit_cast<std::uint64_t>(m_times[node]); };
        std::size_t node = 1;
        for (int level = 0; level < levels; ++level)
            node = 2 * node + (bitsAt(2 * node) != bitsAt(1) ? 1 : 0);
        return {m_times[1], node - (std::size_t{1} << levels)};
    }

    int m_levels = rackLevels;
    std::vector<double> m_times;
};

} // namespace baize
