#pragma once

#include <cstddef>

// What the two views of a diagnosis share.
namespace baize::ui {

/// With more balls than this, each of the coach's thousands of simulations takes too long.
constexpr std::size_t mostCoachedBalls = 32;

} // namespace baize::ui
