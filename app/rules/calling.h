#pragma once

#include "game.h"

namespace baize {

/// The ball and pocket that an aim makes obvious, through a combination if need be.
[[nodiscard]] Call callFromAim(const Layout &layout, const Turn &turn, double direction);

/// The call that stands when a player has chosen some of it. The rest, and any choice that the turn does not allow, is
/// taken from the aim.
[[nodiscard]] Call callWith(const Call &chosen, const Layout &layout, const Turn &turn, double direction);

} // namespace baize
