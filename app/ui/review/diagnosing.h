#pragma once

#include "match/ladder.h"

// What the two views of a diagnosis share.
namespace baize::ui {

/// With more balls than this, each of the coach's thousands of simulations takes too long.
constexpr std::size_t mostCoachedBalls = 32;

/// Returns the rating to assume for a player whose shots have not been rated. It errs towards taking a wild shot for a
/// pot.
[[nodiscard]] inline double unknownRating()
{
    return rungOf(Level::Beginner).rating;
}

} // namespace baize::ui
