#pragma once

#include "approach.h"

#include <array>
#include <bit>
#include <span>

namespace baize {

/// Up to 32 boxes, tested against another four at a time and with no branch to mispredict. Rounding to float keeps
/// order, so no meeting is missed.
class BoxSet {
public:
    static constexpr std::size_t capacity = 32;

    void reset(std::size_t count)
    {
        m_used = (count + 3) / 4;
        for (Quad &quad : std::span(m_quads).first(m_used))
            quad.left = Floats{} + HUGE_VALF;
    }

    void set(std::size_t index, const Box &box)
    {
        Quad &quad = m_quads[index / 4];
        quad.left[index % 4] = static_cast<float>(box.left);
        quad.right[index % 4] = static_cast<float>(box.right);
        quad.bottom[index % 4] = static_cast<float>(box.bottom);
        quad.top[index % 4] = static_cast<float>(box.top);
    }

    /// One bit for each box that meets this one.
    [[nodiscard]] std::uint32_t meeting(const Box &box) const
    {
        const auto all = [](double value) { return static_cast<float>(value) - Floats{}; };
        const Quad own{all(box.left), all(box.right), all(box.bottom), all(box.top)};
        Bits bits{1, 2, 4, 8};
        Bits found{};
        for (const Quad &quad : std::span(m_quads).first(m_used)) {
            found |= bits
                     & Bits((own.left <= quad.right) & (quad.left <= own.right) & (own.bottom <= quad.top)
                            & (quad.bottom <= own.top));
            bits <<= 4U;
        }
        return found[0] | found[1] | found[2] | found[3];
    }

private:
    // GCC's and Clang's own vectors: Eigen 3.4 compares its arrays one element at a time.
    using Floats = float __attribute__((vector_size(16)));
    using Bits = std::uint32_t __attribute__((vector_size(16)));

    struct Quad {
        Floats left;
        Floats right;
        Floats bottom;
        Floats top;
    };

    std::array<Quad, capacity / 4> m_quads{};
    std::size_t m_used = 0;
};

} // namespace baize
