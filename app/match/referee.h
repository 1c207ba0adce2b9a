#pragma once

#include "actions.h"
#include "snapshot.h"

#include <atomic>

namespace baize {

// The referee is these pure functions. The window, the pipe and the SDK all call them, so each rule is enforced in one
// place. Any thread may call them.

/// Returns the snapshot from which a match goes on under this physics.
[[nodiscard]] Snapshot firstSnapshot(MatchHistory history, std::shared_ptr<const Physics> physics, Time time = {});

/// Returns the match as it stands after a seat's action at that time, or the reason for refusing the action. A shot is
/// simulated and ruled on, unless it comes after the shot clock has run out, which makes it a foul on time.
[[nodiscard]] Result<Snapshot> apply(const Snapshot &snapshot, const Seat &seat, const Action &action, Time time,
                                     const std::atomic<bool> &isCancelled = false);

/// Checks a shot as apply() would, without simulating it. Returns the snapshot to show while another thread does that.
[[nodiscard]] Result<Snapshot> whileSimulating(const Snapshot &snapshot, const Seat &seat, const action::Shoot &shoot,
                                               Time time);

} // namespace baize
