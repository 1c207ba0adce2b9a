#pragma once

#include "shot.h"

namespace baize {

/// How the cue ball covers the ball that it hits, as seen along its path.
struct FirstHit {
    std::size_t ball;
    /// From -1, the thinnest hit on the ball's left edge, through 0, a full hit, to 1 on its right edge.
    double offset;

    /// 1 for a full ball, and 0.5 for a half.
    [[nodiscard]] double fullness() const { return 1 - std::abs(offset); }
    [[nodiscard]] double cut() const { return std::asin(std::abs(offset)); }
};

/// Empty unless the first thing that the struck ball meets is another ball.
[[nodiscard]] std::optional<FirstHit> firstHitOf(const PlayedShot &played);

} // namespace baize
