#pragma once

#include "box.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace baize {

/// Up to 32 boxes, tested against another eight at a time and with no branch to mispredict. Their edges are rounded to
/// 16 bits, which keeps their order, so no meeting is missed.
class BoxSet {
public:
    static constexpr std::size_t capacity = 32;

    /// Beyond `extent`, boxes are told apart less well.
    void reset(std::size_t count, const Box &extent)
    {
        m_used = (count + lanes - 1) / lanes;
        m_scale = Vec2::Constant(furthest / extent.high.cwiseMax(-extent.low).maxCoeff());
        for (Group &group : std::span(m_groups).first(m_used))
            group.left = Edges{} + nowhere;
    }

    void set(std::size_t index, const Box &box)
    {
        Group &group = m_groups[index / lanes];
        const Eigen::Vector2i low = rounded(box.low);
        const Eigen::Vector2i high = rounded(box.high);
        group.left[index % lanes] = static_cast<std::int16_t>(low.x());
        group.right[index % lanes] = static_cast<std::int16_t>(high.x());
        group.bottom[index % lanes] = static_cast<std::int16_t>(low.y());
        group.top[index % lanes] = static_cast<std::int16_t>(high.y());
    }

    void clear(std::size_t index) { m_groups[index / lanes].left[index % lanes] = nowhere; }

    /// One bit for each box that meets this one.
    [[nodiscard]] std::uint32_t meeting(const Box &box) const
    {
        const Eigen::Vector2i low = rounded(box.low);
        const Eigen::Vector2i high = rounded(box.high);
        return meeting(Group{all(low.x()), all(high.x()), all(low.y()), all(high.y())});
    }

    /// The same for one of its own boxes, which is left out.
    [[nodiscard]] std::uint32_t meeting(std::size_t index) const
    {
        const Group &own = m_groups[index / lanes];
        const std::size_t lane = index % lanes;
        return meeting(Group{all(own.left[lane]), all(own.right[lane]), all(own.bottom[lane]), all(own.top[lane])})
               & ~(1U << index);
    }

private:
    static constexpr std::size_t lanes = 8;
    static constexpr std::int16_t nowhere = INT16_MAX;
    static constexpr double furthest = nowhere - 1;

    // GCC's and Clang's own vectors: Eigen 3.4 compares its arrays one element at a time.
    using Edges = std::int16_t __attribute__((vector_size(2 * lanes)));
    using Bytes = std::int8_t __attribute__((vector_size(lanes)));

    struct Group {
        Edges left;
        Edges right;
        Edges bottom;
        Edges top;
    };

    [[nodiscard]] static Edges all(int edge) { return Edges{} + static_cast<std::int16_t>(edge); }

    [[nodiscard]] Eigen::Vector2i rounded(const Vec2 &point) const
    {
        const Vec2 scaled = point.cwiseProduct(m_scale).cwiseMax(-furthest).cwiseMin(furthest);
        return scaled.cast<int>();
    }

    [[nodiscard]] std::uint32_t meeting(const Group &own) const
    {
        constexpr Edges bits{1, 2, 4, 8, 16, 32, 64, 128};
        constexpr std::uint64_t summingBytes = 0x0101'0101'0101'0101; // into the highest

        std::uint32_t found = 0;
        for (std::size_t index = m_used; index-- > 0;) {
            const Group &group = m_groups[index];
            const Edges apart = (own.left > group.right) | (group.left > own.right) | (own.bottom > group.top)
                                | (group.bottom > own.top);
            const auto bytes = std::bit_cast<std::uint64_t>(__builtin_convertvector(bits & ~apart, Bytes));
            found = found << lanes | static_cast<std::uint32_t>(bytes * summingBytes >> 56U);
        }
        return found;
    }

    std::array<Group, capacity / lanes> m_groups{};
    Vec2 m_scale = Vec2::Ones(); ///< 1/m
    std::size_t m_used = 0;
};

/// Calls `visit(index)` for each box that BoxSet::meeting() found.
template <class Visitor> void forEachBit(std::uint32_t found, const Visitor &visit)
{
    for (; found != 0; found &= found - 1)
        visit(static_cast<std::size_t>(std::countr_zero(found)));
}

} // namespace baize
