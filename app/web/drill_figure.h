#pragma once

#include "rules/drills/drill.h"

namespace baize::web {

/// A table's diamonds divide its length in this many parts, and its width in half as many.
constexpr int diamondsAlong = 8;

/// Draws an exercise from above as an `svg` element, in black on white and over a grid of diamonds.
[[nodiscard]] std::string figureOf(const Exercise &exercise, const Layout &layout);

} // namespace baize::web
