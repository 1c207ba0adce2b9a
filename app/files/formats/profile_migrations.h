#pragma once

#include "core/node.h"

#include <baize/physics/profile.h>

// What a stored profile needs in order to keep its meaning, after a preset that it builds on has changed.
namespace baize {

/// The cue of `realistic` was once instantaneous, and a profile could set that cue's throttles without naming it. The
/// present cue has none, so such a profile gets the old cue back. Call this before `models` is applied to `base`.
void migrateThrottledCue(const Node &models, Profile &base);

/// Likewise, its friction between balls was once `alciatore`, and a profile could set that model's `c` without naming
/// it.
void migrateFallingFriction(const Node &models, Profile &base);

} // namespace baize
