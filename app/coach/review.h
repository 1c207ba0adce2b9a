#pragma once

#include "assessment.h"
#include "rating_estimate.h"

namespace baize::coach {

enum class ShotGrade : std::uint8_t { Best, Good, Slip, Mistake, Blunder, Lucky };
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
    double loss = 0;                           ///< against the best shot, as a fall from an even chance
    Technique technique = Technique::Straight; ///< the technique that the loss is put down to
    std::array<double, 2> winning{};           ///< the first player's chance of the rack, before and after
    std::optional<ai::Choice> better = {};
    Goal goal = {}; ///< for another try at this position
    Cause cause = Cause::None;
    bool hasFailed = false;            ///< the shot missed or was a foul
    bool isBetterStroke = false;       ///< the better shot is the same pot, struck in another way
    std::optional<double> rating = {}; ///< by which the striker was judged; empty in a review by an earlier release

    [[nodiscard]] bool isError() const { return grade >= ShotGrade::Slip && grade <= ShotGrade::Blunder; }
    /// Whether `chance` tells the player anything. A safety's is only that of holding, once it has been fair.
    [[nodiscard]] bool hasChance() const { return tried != Tried::Unclear && (tried != Tried::Safety || !hasFailed); }
    /// Returns what the shot added to the striker's chance of the rack.
    [[nodiscard]] double swing() const { return (player == 0 ? 1 : -1) * (winning[1] - winning[0]); }
};

/// The coach's judgement of a match. A `baize-review` document holds one.
struct Review {
    std::array<RatingEstimate, 2> players{};
    std::vector<ShotReview> shots = {}; ///< in order

    /// Whether an earlier release made it, whose coach judged in another way.
    [[nodiscard]] bool isOutdated() const { return !shots.empty() && !shots.front().rating; }

    [[nodiscard]] const ShotReview *shotAt(std::size_t step) const;
    /// Returns the player's three shots that moved the chance of a rack most, in order of play.
    [[nodiscard]] std::vector<const ShotReview *> keyShotsOf(std::size_t player) const;
    /// Returns the technique that cost the player most. It is empty if no error of theirs has a known reason.
    [[nodiscard]] std::optional<Technique> weakestOf(std::size_t player) const;
    /// Returns the player's costliest errors, at most three from each rack.
    [[nodiscard]] std::vector<const ShotReview *> errorsOf(std::size_t player) const;
    /// Whether the match has every step and ball that this review names.
    [[nodiscard]] bool fits(const MatchHistory &history) const;
};

/// Fills in the verdict on a shot. `next` is the assessment of the shot that followed it in the same rack, if one did.
void grade(ShotReview &shot, const Assessment &found, const Assessment *next);

/// The position before a shot, to be played again.
[[nodiscard]] Exercise exerciseFrom(const MatchHistory &history, const ShotReview &shot);

} // namespace baize::coach
