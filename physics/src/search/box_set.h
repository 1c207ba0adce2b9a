#pragma once

#include "box.h"

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace baize {

/// Up to 32 boxes, tested against another sixteen at a time and with no branch to mispredict. Their edges are rounded
/// to 16 bits, which keeps their order, so no meeting is missed.
class BoxSet {
public:
    static constexpr std::size_t capacity = 32;

    /// Empties it. Beyond `extent`, boxes are told apart less well.
    void reset(const Box &extent)
    {
        m_present = 0;
        m_scale = Vec2::Constant(INT16_MAX / extent.high.cwiseMax(-extent.low).maxCoeff());
    }

    void set(std::size_t index, const Box &box)
    {
        m_boxes[index] = rounded(box);
        m_present |= 1U << index;
    }

    void clear(std::size_t index) { m_present &= ~(1U << index); }

    /// One bit for each box that meets this one.
    [[nodiscard]] std::uint32_t meeting(const Box &box) const { return meeting(rounded(box)); }

    /// The same for one of its own boxes, which is left out.
    [[nodiscard]] std::uint32_t meeting(std::size_t index) const { return meeting(m_boxes[index]) & ~(1U << index); }

private:
    /// The low x and y, and then the high ones negated, so that all four are compared in the same way.
    using Edges = std::array<std::int16_t, 4>;

    static constexpr std::size_t atOnce = 16;

    [[nodiscard]] std::uint32_t meeting(const Edges &own) const
    {
        std::uint32_t found = meetingFrom(0, own);
        if (m_present >> atOnce != 0)
            found |= meetingFrom(atOnce, own) << atOnce;
        return found & m_present;
    }

#ifdef __SSE2__ // which every x86-64 has
    // NOLINTBEGIN(portability-simd-intrinsics): the other branch says the same in plain C++
    [[nodiscard]] Edges rounded(const Box &box) const
    {
        // What overflows a conversion becomes the least integer, which only makes the box larger.
        const auto whole = [&](const Vec2 &edges) { return _mm_cvttpd_epi32(_mm_load_pd(edges.data())); };
        const __m128i wide
            = _mm_unpacklo_epi64(whole(box.low.cwiseProduct(m_scale)), whole(-box.high.cwiseProduct(m_scale)));
        Edges edges;
        _mm_storeu_si64(edges.data(), _mm_packs_epi32(wide, wide));
        return edges;
    }

    [[nodiscard]] std::uint32_t meetingFrom(std::size_t first, const Edges &own) const
    {
        const __m128i none = _mm_setzero_si128();
        const __m128i limits = _mm_subs_epi16(none, _mm_shuffle_epi32(_mm_loadu_si64(own.data()), 0b00'01'00'01));
        // Each packing halves the bits for a box, and they stay zero only if no edge was beyond its limit.
        const auto two = [&](std::size_t at) {
            return _mm_cmpgt_epi16(_mm_load_si128(reinterpret_cast<const __m128i *>(&m_boxes[at])), limits);
        };
        const auto four = [&](std::size_t at) { return _mm_packs_epi16(two(at), two(at + 2)); };
        const auto eight = [&](std::size_t at) { return _mm_packs_epi32(four(at), four(at + 4)); };
        const __m128i apart = _mm_packs_epi16(eight(first), eight(first + 8));
        return static_cast<std::uint32_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(apart, none)));
    }
    // NOLINTEND(portability-simd-intrinsics)
#else
    [[nodiscard]] Edges rounded(const Box &box) const
    {
        const auto whole = [&](double edge) {
            return static_cast<std::int16_t>(std::clamp<double>(edge * m_scale.x(), -INT16_MAX, INT16_MAX));
        };
        return {whole(box.low.x()), whole(box.low.y()), whole(-box.high.x()), whole(-box.high.y())};
    }

    [[nodiscard]] std::uint32_t meetingFrom(std::size_t first, const Edges &own) const
    {
        std::uint32_t found = 0;
        for (std::size_t index = 0; index < atOnce; ++index) {
            const Edges &other = m_boxes[first + index];
            const int apart = std::max({other[0] + own[2], other[1] + own[3], other[2] + own[0], other[3] + own[1]});
            found |= (apart <= 0 ? 1U : 0U) << index;
        }
        return found;
    }
#endif

    alignas(16) std::array<Edges, capacity> m_boxes{};
    Vec2 m_scale = Vec2::Ones(); ///< 1/m
    std::uint32_t m_present = 0;
};

/// Calls `visit(index)` for each box that BoxSet::meeting() found.
template <class Visitor> void forEachBit(std::uint32_t found, const Visitor &visit)
{
    for (; found != 0; found &= found - 1)
        visit(static_cast<std::size_t>(std::countr_zero(found)));
}

/// The boxes of any number of things that never move.
class BoxList {
public:
    BoxList() = default;

    template <class Things, class ToBox>
    BoxList(const Things &things, const ToBox &boxOf)
        : m_groups((std::size(things) + BoxSet::capacity - 1) / BoxSet::capacity)
    {
        Box extent = Box::around(Vec3::Zero(), 1);
        for (const auto &thing : things)
            extent = extent.united(std::invoke(boxOf, thing));
        for (Group &group : m_groups)
            group.set.reset(extent);
        for (std::size_t index = 0; const auto &thing : things) {
            Group &group = m_groups[index / BoxSet::capacity];
            group.set.set(index++ % BoxSet::capacity, std::invoke(boxOf, thing));
            group.bounds = group.bounds.united(std::invoke(boxOf, thing));
        }
    }

    /// Calls `visit(index)`, in order, for at least those that meet the box. The visitor may shrink the box.
    template <class Visitor> void forEachMeeting(const Box &box, const Visitor &visit) const
    {
        for (std::size_t first = 0; const auto &[bounds, set] : m_groups) {
            if (m_groups.size() == 1 || bounds.meets(box))
                forEachBit(set.meeting(box), [&](std::size_t index) { visit(first + index); });
            first += BoxSet::capacity;
        }
    }

private:
    struct Group {
        Box bounds;
        BoxSet set;
    };

    std::vector<Group> m_groups;
};

} // namespace baize
