#pragma once

#include "actions.h"
#include "snapshot.h"

namespace baize {

/// Refuses unless the match is waiting for this seat to shoot.
[[nodiscard]] Result<void> expectShotFrom(const Snapshot &now, const Seat &seat);

/// Returns the table that a shot is to be played from, with a ball in hand where the shot puts it. It refuses a shot
/// that is out of turn, or whose place, call or cue breaks the rules.
[[nodiscard]] Result<Layout> checkShot(const Snapshot &now, const Seat &seat, const action::Shoot &shoot);

} // namespace baize
