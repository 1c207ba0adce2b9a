#pragma once

#include "game.h"

namespace baize {

/// The ball and pocket that an aim makes obvious, through a combination if need be.
[[nodiscard]] Call callFromAim(const Layout &layout, const Turn &turn, double direction);

} // namespace baize
