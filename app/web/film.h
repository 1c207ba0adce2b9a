#pragma once

#include "core/json.h"
#include "table/shot.h"

namespace baize::web {

/// A shot as a page plays it: each ball's legs, the balls that leave play, the sounds and the stroke.
///
/// A ball's acceleration is constant along a leg, on any cloth. So a leg is given by the ball's place at its start, its
/// middle and its end, and the page needs no law of motion to find the rest.
[[nodiscard]] Json filmOf(const PlayedShot &played);

} // namespace baize::web
