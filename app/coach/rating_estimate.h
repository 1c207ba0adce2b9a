#pragma once

#include "intent.h"

// A player's rating is estimated from their shots alone. Who won, and the computer's level, count for nothing.
namespace baize::coach {

/// What one shot says of the player who struck it.
struct Evidence {
    Intents intents;
    std::optional<bool> isPoorChoice = {}; ///< empty unless the shot was a pot, and a plain pot was on
    std::optional<double> leave = {};      ///< the worth of the table after a pot, if there were balls to choose among
};

[[nodiscard]] Evidence evidenceIn(const ShotInContext &inContext, ai::Rehearsal &rehearsal);

struct RatingEstimate {
    double rating;
    double spread; ///< the rating's standard error
    int shots;     ///< the shots behind the estimate; with none, it is only the middle and the width of the scale

    /// Whether the estimate is sure enough to be worth telling a player.
    [[nodiscard]] bool isTelling() const { return shots > 0 && spread < 250; }
};

/// The mean of all ratings, each weighted by how likely it makes these shots.
[[nodiscard]] RatingEstimate estimateRating(std::span<const Evidence *const> shots);

} // namespace baize::coach
