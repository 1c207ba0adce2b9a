#pragma once

#include "ai/opponent.h"
#include "rating_estimate.h"
#include "rules/drills/drill.h"

namespace baize::coach {

enum class Tried : std::uint8_t { Break, Pot, Bank, Combination, Carom, Safety };
enum class ShotGrade : std::uint8_t { Best, Good, Slip, Mistake, Blunder, Fluke };
enum class Fault : std::uint8_t { None, Choice, Execution };

struct ShotReview {
    std::size_t step = 0; ///< the index of the shot's step in the match
    std::size_t number = 0;
    int rack = 1;
    std::size_t player = 0;

    Tried tried = Tried::Safety;
    double chance = 0;      ///< the chance that what was tried succeeds, for a player of the striker's rating
    bool isSuccess = false; ///< a safety succeeds if it is fair, and the opponent's answer does not score
    ShotGrade grade = ShotGrade::Good;
    Fault fault = Fault::None;
    double loss = 0;                           ///< the worth lost, against the best shot
    Technique technique = Technique::Straight; ///< the technique that the loss is put down to
    std::array<double, 2> winning{};           ///< the first player's chance of the rack, before and after
    std::optional<ai::Choice> better = {};
    Goal goal = {}; ///< for another try at this position

    [[nodiscard]] bool isError() const { return grade >= ShotGrade::Slip && grade <= ShotGrade::Blunder; }
    /// Returns what the shot added to the striker's chance of the rack.
    [[nodiscard]] double swing() const { return (player == 0 ? 1 : -1) * (winning[1] - winning[0]); }
};

/// The coach's judgement of a match. A `baize-review` document holds one.
struct Review {
    std::array<RatingEstimate, 2> players{};
    std::vector<ShotReview> shots = {}; ///< in order

    [[nodiscard]] const ShotReview *shotAt(std::size_t step) const;
    /// Returns the player's three shots that moved the chance of a rack most, in order of play.
    [[nodiscard]] std::vector<const ShotReview *> keyShotsOf(std::size_t player) const;
    /// Returns the technique that cost the player most. It is empty if they made no error.
    [[nodiscard]] std::optional<Technique> weakestOf(std::size_t player) const;
    /// Returns the player's costliest errors, at most three from each rack.
    [[nodiscard]] std::vector<const ShotReview *> errorsOf(std::size_t player) const;
    /// Whether the match has every step and ball that this review names.
    [[nodiscard]] bool fits(const MatchHistory &history) const;
};

/// What the review of one shot needs to know of the rest of the match.
struct Context {
    std::array<RatingEstimate, 2> players;
    bool isAnswered; ///< the opponent scored with the next shot
    std::size_t shotsInRack;
};

/// Fills in all of `shot` but its place in the match. It throws whatever a Rehearsal throws.
void judgeShot(ShotReview &shot, const ShotInContext &inContext, const Intents &intents, const Context &context,
               const Resolver &resolver, const std::atomic<bool> &isCancelled);

/// The position before a shot, to be played again.
[[nodiscard]] Exercise exerciseFrom(const MatchHistory &history, const ShotReview &shot);

} // namespace baize::coach
