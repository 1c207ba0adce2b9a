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

/// There is none in a shot that was aimed at no plain pot.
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

/// What one player's shots in a match show.
struct Showing {
    RatingEstimate unaided;
    RatingEstimate aided;
    double aidedShare; ///< of all their shots
};

/// The ratings by which one player is judged.
struct Standards {
    double rack;     ///< for the chance of winning, with as much help as the player took
    double ownAim;   ///< for the aim of a shot without help
    double aidedAim; ///< for the aim of a shot with a hint or a guide
};

/// Each standard starts from what is known of the player, and moves towards what they showed as far as that is the
/// surer of the two. The ratings for the rack are whole numbers, as a saved review has them.
[[nodiscard]] std::array<Standards, 2> standardsIn(const MatchSetup &setup, const std::array<Showing, 2> &showings);

} // namespace baize::coach
