#pragma once

#include "match/ladder.h"
#include "table/angles.h"

#include <array>

// The numbers that the coach was tuned by. They were fitted to over 1,100 racks that the computer's levels played,
// and `./run validate-coach` judges a change to one on other racks.
namespace baize::coach::tuning {

/// A figure that changes with a player's rating: evenly between two ratings, and not beyond them.
struct Ramp {
    double from;
    double to;
    double low; ///< the figure at `from`
    double high;

    [[nodiscard]] double at(double rating) const
    {
        return std::lerp(low, high, std::clamp((rating - from) / (to - from), 0.0, 1.0));
    }
};

constexpr double proRating = rungOf(Level::Pro).rating;
constexpr double championRating = rungOf(Level::Champion).rating;

// Which pots a stroke may have been meant for.
constexpr double fondnessForEase = 1.5;    ///< a pot is chosen in proportion to its chance, to this power
constexpr double blockedPot = 0.15;        ///< what is left of its chance, if a ball is in the way
constexpr double rashPot = 0.01;           ///< the chance that a hopeless one is counted as having
constexpr double impossiblePot = 0.2;      ///< what is left of its appeal, if no aim would make it
constexpr double widestAim = 8 * degree;   ///< over three times a novice's error
constexpr double widestSend = 15 * degree; ///< and for a near ball, this much of its path besides
constexpr double roughAim = 1.5 * degree;  ///< the same two as spreads, to rank pots before any is simulated
constexpr double roughSend = 4 * degree;
constexpr std::ptrdiff_t mostTargets = 5;
inline constexpr std::array otherPaces{1.0, 1.6, 0.6, 2.6}; ///< of a stroke's speed, tried in turn until some aim pots
constexpr double caromStep = 0.15 * degree; ///< of the sweep for a carom's windows, which covers twice a novice's error
constexpr int caromSteps = 30;

// How often a stroke is meant for no pot.
constexpr double safetyWithNoPot = 0.8;
constexpr double safetyWithSurePot = 0.03;
constexpr double safetyAlone = 1e-4;
constexpr double aimsAtBall = 0.67; ///< rad: the range of the safeties and escapes for each ball that is on

// Where a player means to aim: along the plain line to the pocket, or else at the middle of the window. Past the pro
// nobody strikes more truly, but they use more of the pocket.
constexpr Ramp middleShare{proRating, championRating, 0.09, 0.42};
constexpr Ramp slackOfLine{proRating, championRating, 0.33 * degree, 0.48 * degree}; ///< of the ball's path
constexpr double slackInWindow = 0.28;                                               ///< of its half-width

// These are the other signs of a player's rating.
constexpr double lowestRating = -200; ///< the range reaches past the ladder's, so that its ends are not drawn inward
constexpr double highestRating = 1480;
static_assert(lowestRating < rungOf(Level::Novice).rating && championRating < highestRating);
constexpr double plainPot = 0.2; ///< with a pot this easy on, a bank or a combination is a poor choice
constexpr Ramp poorChoices{rungOf(Level::County).rating, rungOf(Level::SemiPro).rating, 0.05, 0.008};
// The champion's appraisal of the table after a pot, where a player has a group of balls to choose among.
constexpr Ramp leaveToPro{0, proRating, 0.48, 0.745};
constexpr Ramp leavePastPro{proRating, championRating, 0, 0.09};
constexpr Ramp leaveSpreadToPro{rungOf(Level::Captain).rating, proRating, 0.22, 0.17};
constexpr Ramp leaveSpreadPastPro{proRating, championRating, 0, -0.055};
constexpr double oddLeaves = 0.03;    ///< the share that fit no bell curve
constexpr double weightOfLeave = 0.3; ///< well under 1, since one good leave brings on the next

/// The log of the odds of scoring, by a rating in thousands.
struct Odds {
    double base;
    double perRating;
    double perSquare;
};
constexpr Odds anyShot{-1.315, 0.336, 2.108};
constexpr Odds thisShot{-4.97, 1.91, 1.24};
constexpr double perRootOfEase = 5.1;      ///< added to that
constexpr double onSnookerTable = -1.7;    ///< added to the first
constexpr double onSnookerTableNow = -0.6; ///< and to the second
constexpr double onCaromTable = -0.8;
constexpr double breakKeepsTable = 0.6;
constexpr double trustInRace = 0.7; ///< of the log of its odds: a real rack has more luck than a race of pots
constexpr double usualLead = 200;   ///< the spread of the lead in rating between two who play each other
constexpr double pointsPerPot = 3;  ///< in snooker, with the fouls

// A shot's grade depends on how much worth it lost against the best shot, on the computer's scale from 0 to 1.
inline constexpr std::array gradeLosses{0.03, 0.1, 0.2,
                                        0.35}; ///< from where it is good, a slip, a mistake and a blunder
constexpr double clearlyBetter = 0.05;         ///< over twice the error of the comparison
constexpr double longOdds = 0.2; ///< to miss so hard a shot is no fault of the stroke, if there was a better one
constexpr int searchSimulations = 2500;
constexpr int tries = 240; ///< of a stroke under the player's error, which puts its chance within about 3 points
constexpr double fullEffortBalls = 800; ///< shots times balls: a longer rack gets less for each shot, to take no longer

} // namespace baize::coach::tuning
