#pragma once

#include "intent.h"

// A player's rating is estimated from how they aim their pots, and from nothing else.
namespace baize::coach {

/// What one try at a plain pot says of the player who struck it. Angles are radians of the aim.
struct Evidence {
    Stroke stroke;
    double lineError;                  ///< against the aim that sends the ball along the pot's own line
    double leverage;                   ///< of the aim on the ball's path
    std::optional<double> middleError; ///< against the middle of the aims that pot, if any do
    double halfWidth;                  ///< of those aims
    double otherwise;                  ///< as in Intent
    bool isMeant;                      ///< the shot is read as this pot
};

/// There is none in a shot that was aimed with a hint or a guide, or at no plain pot.
[[nodiscard]] std::optional<Evidence> evidenceIn(const ShotInContext &shot, ai::Rehearsal &rehearsal);

struct RatingEstimate {
    double rating;
    double spread;      ///< the rating's standard error
    int shots;          ///< the shots behind the estimate; with none, it is only the middle and the width of the scale
    int aidedShots = 0; ///< that were left out, since a hint or a guide had shown the aim

    /// Whether the estimate is sure enough to be worth telling a player.
    [[nodiscard]] bool isTelling() const { return shots > 0 && spread < 250; }
};

/// The mean of all ratings, each weighted by how likely it makes these shots.
[[nodiscard]] RatingEstimate estimateRating(std::span<const Evidence> shots);

/// The ratings by which to judge a match. Each starts from what is known of the player, and moves towards their
/// estimate as far as that is the surer of the two. They are whole numbers, as a saved review has them.
[[nodiscard]] std::array<double, 2> ratingsToJudgeBy(const MatchSetup &setup,
                                                     const std::array<RatingEstimate, 2> &estimates);

} // namespace baize::coach
