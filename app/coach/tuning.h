#pragma once

#include "match/match.h"
#include "table/angles.h"

#include <array>

// The numbers that the coach was tuned by. `./run validate-coach` judges a change to one.
namespace baize::coach::tuning {

/// Reading what a stroke was meant for.
namespace intent {

constexpr double fondnessForEase = 1.5;    ///< a pot is chosen in proportion to its chance, to this power
constexpr double blockedPot = 0.15;        ///< what is left of its chance, if a ball is in the way
constexpr double rashPot = 0.01;           ///< the chance that a hopeless one is counted as having
constexpr double widestAim = 8 * degree;   ///< nearly three times a novice's error
constexpr double widestSend = 15 * degree; ///< and for a near ball, this much of its path besides
constexpr double roughAim = 1.5 * degree;  ///< the same two as spreads, for an aim that has not been played yet
constexpr double roughSend = 4 * degree;

constexpr double usedOfPocket = 0.02;     ///< m: how far from its middle a player means a ball to enter, as a spread
constexpr double leastSlack = 1 * degree; ///< of the ball's path, for throw
constexpr double bankSlack = 5 * degree;  ///< since a cushion is no mirror

constexpr double wildAim = 4 * degree; ///< the spread of a slip that is out of character
constexpr double wildForPerson = 0.08; ///< how often that happens
constexpr double wildForComputer = 0.005;
constexpr KnownRating unknownPlayer{500, 350};
constexpr KnownRating guidedPlayer{850, 250}; ///< whoever sees the ball's path aims well, or is not aiming at a pocket

constexpr double safetyWithNoPot = 0.8; ///< how often a stroke is meant for no pot
constexpr double safetyWithSurePot = 0.03;
constexpr double undeclaredSafety = 0.3; ///< the factor on those for a person who could have declared one
constexpr double safetyAlone = 1e-4;
constexpr double mostBallsForSafety = 5; ///< that are near or open enough to be worth playing off
constexpr double indirectSafety = 0.1;   ///< for each radian of aim, of the safeties that hit no ball on straight away
constexpr double nearPocket = 12 * degree; ///< a ball that is sent within this of a pocket's line is hardly left safe
constexpr double safetyNearPocket = 0.15;  ///< the factor on the chance of a safety that does so

// A stroke that would take the ball less than the whole way to its pocket is less likely to have been a pot.
constexpr double farTooSoft = 0.3; ///< a share of the way
constexpr double hardEnough = 0.8;
constexpr double potFarTooSoft = 0.01;

constexpr double sure = 0.75; ///< a stroke is read as a pot above this chance, and as a safety below 1 less it
constexpr double potAgainstCall
    = 0.03; ///< a person who let a pot's call stand played safe only if a pot is this unlikely
constexpr double wideOfAnyPocket = 25 * degree; ///< a ball sent so far off shows no pocket, unless one was called

} // namespace intent

/// Finding the smallest change that makes a shot work.
namespace change {

constexpr double clearlySmaller = 1.3; ///< one change is the cause only if every other is this many times as large
constexpr double clearlySmallerOffCushions = 2; ///< where aim, speed and spin all steer the cue ball
constexpr double nearlyThere
    = 4; ///< errors of speed: a cue ball that needs more to reach the second ball was on a wrong way
constexpr double aimStep = 0.12 * degree;
constexpr int aimSteps = 45; ///< to either side, for a carom or a drill: twice a novice's error
constexpr double escapeStep = 0.25 * degree;
constexpr double speedStep = 0.03; ///< of the log of the speed
constexpr int speedSteps = 37;     ///< from a third of the speed to three times it
constexpr double tipStep = 0.03;   ///< radii
constexpr double leastSteps = 1.5; ///< a narrower range of strokes works only by luck
constexpr double margin = 1.5;     ///< the advice goes this many of the player's errors past the edge of what works

} // namespace change

/// Estimating a rating.
namespace rating {

constexpr double lowest = -200; ///< the range reaches past the ladder's, so that its ends are not drawn inward
constexpr double highest = 1400;
static_assert(lowest < rungOf(Level::Novice).rating && rungOf(Level::Champion).rating < highest);
// A player aims along the plain line to the pocket, or else at the middle of the aims that pot.
constexpr double atMiddle = 0.25;
constexpr double slackOfLine = 0.35 * degree;   ///< of the ball's path
constexpr double championsSlack = 0.9 * degree; ///< since the champion uses the width of the pocket for position
constexpr double slackInWindow = 0.28;          ///< of its half-width
constexpr double outliers = 0.02;               ///< the share of pots that are aimed in some other way altogether
constexpr double wildness = 3;    ///< their spread, in scatters, so that they stand out from a novice's aim too
constexpr double usualLead = 200; ///< the spread of the lead between two unknown players who meet
/// The share of the gap between two ratings that aim alone makes up. A guide helps with that, but not with speed,
/// position or the choice of shot. Nine pairs of ratings, played against the ladder, each gave 0.54 to 0.64.
constexpr double worthOfAim = 0.6;
constexpr KnownRating guidedAim{1000, 200}; ///< how a person is expected to aim a pot whose path they can see

} // namespace rating

/// Judging a shot. A loss is the fall that the same change of odds would make from an even chance.
namespace verdict {

inline constexpr std::array gradeLosses{0.03, 0.1, 0.2, 0.35}; ///< from where it is good, a slip, a mistake, a blunder
constexpr double clearlyBetter = 0.05;                         ///< over twice the error of the comparison
constexpr double longOdds = 0.12;   ///< to miss so hard a shot is a fault of choice, if there was a better one
constexpr double farLikelier = 0.1; ///< a shot that scores this much more often than one of long odds is better
constexpr double poorOdds = 0.35;   ///< stands for longOdds where no one error explains the miss
constexpr double noticeable = 0.02; ///< a shot that scored as meant is no error unless the graph falls by this much
constexpr double kindRun = 0.05;    ///< a miss is a fluke if the graph rises by this much, and is harmless if by less
/// A stroke that was no plain pot, and scores less often than this, is a fluke. Where the cushions gather the ball,
/// even a wild one can score once in six.
constexpr double luck = 0.25;
/// The graph is this far from a position's appraisal towards what the best shot from it comes to. The appraisal cannot
/// see every shot, and the player does not always find the best one.
constexpr double trustInSearch = 0.5;
/// Where both players pot the same balls, the next shot is nearly all that counts, so the search knows far more. A
/// player does no better than a best shot that is poor, and gains this much of a good one. Both are slopes fitted to
/// 9-ball.
constexpr double trustInSharedGain = 0.75;
constexpr double trustInSharedLoss = 1;
/// A safety's own error cannot be taken out, since nothing shows what was meant. The player's whole error on top of it
/// would count twice, so it is tried with this share.
constexpr double errorOnTop = 0.35;
/// A pot shows the line that was meant, but not the speed or the tip's height, so those errors get this share.
constexpr double paceOnTop = 0.55;

constexpr int searchSimulations = 1500;
constexpr int tries = 160;      ///< of a stroke under the player's error, which puts its chance within about 2 points
constexpr int breakTries = 240; ///< a break is too chaotic to gain from slips that are spread evenly
constexpr double fullEffortBalls = 800; ///< shots times balls: a longer rack gets less for each shot, to take no longer
constexpr double leastEffort = 0.08;

} // namespace verdict

} // namespace baize::coach::tuning
