#pragma once

#include "record.h"
#include "server_limits.h"

namespace baize::server {

/// An online match as it stands. It is a value, so any thread may work on a copy.
struct Sitting {
    std::shared_ptr<const online::Terms> terms;
    Record record;
    Snapshot snapshot;
    Time stillAt{}; ///< when the balls will have stopped on a screen that shows every shot
};

/// Who has been able to play: who is connected to each seat, and when the server last failed them both.
struct Presence {
    std::array<bool, 2> isHere{};
    std::array<Time, 2> since{}; ///< when each came or went
    Outage outage = {};

    [[nodiscard]] bool isAnyoneHere() const { return isHere[0] || isHere[1]; }
};

/// Gives the shot that is awaited its whole time. The clock stands still until both seats are taken.
void restartClock(Sitting &sitting, Time now);

/// Does the same, unless an extension has left the player with more than that.
void refillClock(Sitting &sitting, Time now);

/// Returns the snapshot with physics that stops a shot after so many events.
[[nodiscard]] Snapshot withEventLimit(Snapshot snapshot, std::size_t events);

[[nodiscard]] bool isOutOfTime(const Sitting &sitting, Time now);

/// When this player may claim the match, if nothing changes before then.
[[nodiscard]] std::optional<Time> claimTime(const Sitting &sitting, const Presence &presence, std::size_t player);

[[nodiscard]] online::State stateOf(const Sitting &sitting, const Presence &presence, std::size_t watchers, Time now);

} // namespace baize::server
