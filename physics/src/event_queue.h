#pragma once

#include "leg.h"

#include <bit>
#include <vector>

namespace baize {

/// Holds one time for each ball and knows the earliest. Ties go to the lower index.
/// A tournament tree: node k holds the winner of nodes 2k and 2k + 1, and the balls are the leaves.
class EventQueue {
public:
    struct Entry {
        double time = never;
        std::size_t ball = 0;
    };

    void reset(std::size_t balls)
    {
        m_leaves = std::bit_ceil(std::max<std::size_t>(balls, 1));
        m_nodes.assign(2 * m_leaves, {});
    }

    void set(std::size_t ball, double time)
    {
        std::size_t node = m_leaves + ball;
        m_nodes[node] = {time, ball};
        // Picking by index takes no branch, and the lower balls are on the left.
        for (; node > 1; node /= 2) {
            const std::size_t left = node & ~std::size_t{1};
            m_nodes[node / 2] = m_nodes[left + (m_nodes[left + 1].time < m_nodes[left].time ? 1 : 0)];
        }
    }

    [[nodiscard]] const Entry &earliest() const { return m_nodes[1]; }

private:
    std::size_t m_leaves = 1;
    std::vector<Entry> m_nodes;
};

} // namespace baize
