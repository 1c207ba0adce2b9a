#pragma once

#include "shot.h"

namespace baize {

/// An event in which a ball meets something.
struct Meeting {
    Event event;
    BallChange own;
    std::optional<BallChange> other; ///< the first ball that it meets there, if it meets one
};

/// The ball's first contact with anything but the cue and the cloth.
[[nodiscard]] std::optional<Meeting> firstContactOf(const Outcome &outcome, std::size_t ball);

/// The ball's first contact with another ball, whatever it met on the way. Its `other` is set.
[[nodiscard]] std::optional<Meeting> firstCollisionOf(const Outcome &outcome, std::size_t ball);

/// The way that the struck ball was going as it came to the meeting, as a level unit vector.
[[nodiscard]] Vec3 headingInto(const Meeting &meeting, const Stroke &stroke);

/// How the cue ball covers the ball that it hits, as seen along its path.
struct FirstHit {
    std::size_t ball;
    /// From -1, the thinnest hit on the ball's left edge, through 0, a full hit, to 1 on its right edge.
    double offset;

    /// 1 for a full ball, and 0.5 for a half.
    [[nodiscard]] double fullness() const { return 1 - std::abs(offset); }
    [[nodiscard]] double cut() const { return std::asin(std::abs(offset)); }
};

/// Returns nothing unless the first thing that the struck ball meets is another ball.
[[nodiscard]] std::optional<FirstHit> firstHitOf(const PlayedShot &played);

} // namespace baize
