#pragma once

#include "host/resolve.h"
#include "table/shot.h"

namespace baize {

/// The physics with a cue that gives the cue ball just the velocity and spin that it had in `played`. Empty unless
/// that shot began with one hit that moved one ball, since a push or a double hit has no launch to speak of.
[[nodiscard]] std::optional<Physics> withLaunchOf(const PlayedShot &played, Physics physics);

} // namespace baize
