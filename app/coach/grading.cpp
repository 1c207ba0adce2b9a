#include "review.h"
#include "tuning.h"

namespace baize::coach {
namespace {

/// The fall from an even chance that this change in the player's odds would make. It is negative for a gain.
double lossBetween(const ai::Chances &from, const ai::Chances &to, std::size_t player)
{
    const double fall = ai::logOddsFor(from, player) - ai::logOddsFor(to, player);
    return std::isnan(fall) ? 0 : ai::chanceAt(fall) - 0.5; // nothing is lost in a rack that was decided already
}

/// The first player's chance. It is 0 or 1 only in a rack that is decided, however lopsided the match.
double shownFor(const ai::Chances &chances)
{
    constexpr double least = 1e-12;
    return (chances > 0).all() ? std::clamp(chances(0), least, 1 - least) : chances(0) > 0 ? 1 : 0;
}

ShotGrade gradeOf(const ShotReview &shot, const Assessment &found, const ai::Chances &after)
{
    using namespace tuning::verdict;
    const bool hasFailed = found.account.hasFailed() || !found.isFair;
    if (found.isFluke)
        return ShotGrade::Lucky;
    if (hasFailed && lossBetween(found.before, after, found.player) < 0)
        return found.isFair && shot.swing() < kindRun ? ShotGrade::Good : ShotGrade::Lucky;
    if (found.tried == Tried::Break)
        return hasFailed ? ShotGrade::Slip : ShotGrade::Good;
    const auto grade = static_cast<ShotGrade>(std::ranges::upper_bound(gradeLosses, shot.loss) - gradeLosses.begin());
    if (hasFailed)
        return std::max(grade, ShotGrade::Slip);

    const double chance = ai::chanceFor(after, found.player);
    if (found.hasScored && chance > 0 && -shot.swing() < noticeable)
        return std::min(grade, ShotGrade::Good);
    // Neither a lucky result nor a position that was worse than it looked makes a shot the best.
    const bool wasBettered = chance < 1 && lossBetween(found.withBest, found.asMeant, found.player) > gradeLosses[1];
    const bool hasFallen = lossBetween(found.before, after, found.player) > gradeLosses[0];
    return std::max(grade, wasBettered || hasFallen ? ShotGrade::Good : ShotGrade::Best);
}

bool hasBetterShot(const Assessment &found)
{
    using namespace tuning::verdict;
    if (!found.best)
        return false;
    const double chance = found.mendedChance.value_or(found.chance);
    // One point of a long game hardly moves the odds, but a shot that is on is still better than a hopeless one.
    const bool isFarLikelier
        = found.account.hasFailed() && chance < longOdds && found.best->chance > chance + farLikelier;
    return lossBetween(found.withBest, found.asMeant, found.player) > (isFarLikelier ? 0 : clearlyBetter);
}

Fault faultOf(const Assessment &found, bool hasBetter)
{
    using namespace tuning::verdict;
    if (found.tried == Tried::Unclear)
        return hasBetter ? Fault::Choice : Fault::None;
    if (found.cause == Cause::Blocked)
        return Fault::Choice;
    // A shot that did what was meant can only have been the wrong one, or unlucky.
    const bool isChoice
        = !found.account.hasFailed()
          || found.mendedChance.value_or(found.chance) < (found.cause == Cause::None ? poorOdds : longOdds);
    return hasBetter && isChoice ? Fault::Choice : Fault::Execution;
}

/// Another try must do what the better shot does.
void offer(const Assessment &found, ShotReview &shot)
{
    constexpr double zoneRadius = 0.25; // m

    const Assessment::Best &best = found.best.value();
    shot.better = best.choice;
    shot.isBetterStroke = best.isSamePot;
    shot.goal.play = best.scores ? Goal::Play::Score : Goal::Play::Fair;
    if (best.rest && (best.scores ? found.hasScored : found.isFair))
        shot.goal.zone = Zone{*best.rest, zoneRadius};
}

} // namespace

void grade(ShotReview &shot, const Assessment &found, const Assessment *next)
{
    const ai::Chances after = next ? next->before : found.left;
    const bool isToLeave = found.tried == Tried::Safety || found.tried == Tried::Unclear;
    const bool isAnswered = next && next->player != found.player && next->hasScored;
    shot.player = found.player;
    shot.tried = found.tried;
    shot.chance = found.chance;
    shot.isSuccess = isToLeave ? found.isFair && !isAnswered : found.hasScored && !found.isFluke;
    shot.hasFailed = found.account.hasFailed() || !found.isFair;
    shot.cause = found.cause;
    shot.technique = found.technique;
    shot.winning = {shownFor(found.before), shownFor(after)};
    shot.goal.play = isToLeave ? Goal::Play::Fair : Goal::Play::Score;
    // A shot is not blamed for more than the graph fell, nor for a fall that the best shot would have had too.
    shot.loss = std::max(0.0, std::min(lossBetween(found.before, after, found.player),
                                       lossBetween(found.withBest, after, found.player)));
    shot.grade = gradeOf(shot, found, after);

    const bool hasBetter = hasBetterShot(found);
    if (shot.isError())
        shot.fault = faultOf(found, hasBetter);
    if (hasBetter && shot.grade != ShotGrade::Best && shot.fault != Fault::Execution)
        offer(found, shot);
    if (shot.fault == Fault::Choice && shot.better && found.tried != Tried::Carom && !found.best->scores
        && shot.technique != Technique::Kicks)
        shot.technique = Technique::Safeties;
    else if (shot.fault == Fault::Choice && shot.better && isToLeave && shot.technique != Technique::Kicks)
        shot.technique = Technique::Cuts; // a pot was there to be seen
}

} // namespace baize::coach
