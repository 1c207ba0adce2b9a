#pragma once

#include "analysis/guide.h"
#include "core/node.h"
#include "match/actions.h"
#include "match/snapshot.h"

#include <atomic>

// A page says only what its player is doing with the cue. These functions make a shot of that, as the game's own window
// does. They need a match that awaits a shot, and throw a Failure.
namespace baize::web {

/// What a player has asked for. The cue may have to rise from it, and the ball to move.
struct Hold {
    std::optional<double> direction; ///< rad; empty for the game's opening aim
    double power;
    Stroke stroke; ///< its speed and direction are not used
    bool isHinted; ///< it is the hint's stroke, whose tip stays where it is
    std::optional<Vec3> place;
    Call call;
    GuideMode guide;
    /// A ball and a pocket. In a casual match, a hold with no direction is aimed to pot the one in the other.
    std::optional<std::pair<std::size_t, std::size_t>> pot;
};

[[nodiscard]] Hold readHold(const Node &node, const Snapshot &now);
[[nodiscard]] action::Shoot shootFor(const Hold &hold, const Snapshot &now);

/// What the player at the table may do, and the hold with which they begin.
[[nodiscard]] Json turnOf(const Snapshot &now);

/// The pro's choice of shot, as a hold and a sentence. It takes up to a second or so.
[[nodiscard]] Json hintFor(const Snapshot &now, const std::atomic<bool> &isCancelled);

} // namespace baize::web
