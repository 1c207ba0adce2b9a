#pragma once

#include "host/resolve.h"
#include "table/shot.h"

namespace baize {

/// Returns the physics with a cue that gives the cue ball just the velocity and spin that it had in `played`. The
/// result is empty unless that shot began with one hit that moved one ball, since a push or a double hit has no single
/// launch.
[[nodiscard]] std::optional<Physics> withLaunchOf(const PlayedShot &played, Physics physics);

} // namespace baize
