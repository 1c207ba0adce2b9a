#include "rating_estimate.h"

#include "ai/appraisal.h"
#include "position_map.h"
#include "tuning.h"

namespace baize::coach {
namespace {

double logLikelihood(const Evidence &shot, double rating)
{
    using namespace tuning;
    double sum = std::log(shot.intents.densityAt(rating));
    if (shot.isPoorChoice)
        sum += std::log(*shot.isPoorChoice ? poorChoices.at(rating) : 1 - poorChoices.at(rating));
    if (shot.leave) {
        const double usual = bellCurve(*shot.leave - leaveToPro.at(rating) - leavePastPro.at(rating),
                                       leaveSpreadToPro.at(rating) + leaveSpreadPastPro.at(rating));
        sum += weightOfLeave * std::log(std::lerp(usual, 1.0, oddLeaves));
    }
    return sum;
}

/// Each player has balls of their own.
bool hasGroups(const Game &game, Rack rack)
{
    const auto own = game.clearances(rack);
    rack.turn = rack.opponent();
    return own.size() > 1 || own != game.clearances(rack);
}

} // namespace

Evidence evidenceIn(const ShotInContext &inContext, ai::Rehearsal &rehearsal)
{
    Evidence evidence{intentsOf(inContext, rehearsal)};
    if (inContext.rack.isBreak)
        return evidence;
    const Target *target = evidence.intents.likeliestAt(rungOf(anchorLevel).rating);
    if (target && target->pot && easeOf(inContext.setup, inContext.rack) > tuning::plainPot)
        evidence.isPoorChoice = target->pot->kind != ai::Idea::Kind::Pot;
    if (inContext.hasScored() && !inContext.verdict.rack.winner && hasGroups(*inContext.setup.game, inContext.rack))
        evidence.leave = ai::Appraiser(inContext.setup, ai::skillOf(Level::Champion))
                             .worthOf(inContext.verdict, inContext.rack.turn);
    return evidence;
}

RatingEstimate estimateRating(std::span<const Evidence *const> shots)
{
    constexpr int steps = 168; // of ten points

    Eigen::ArrayXd ratings = Eigen::ArrayXd::LinSpaced(steps + 1, tuning::lowestRating, tuning::highestRating);
    Eigen::ArrayXd logs = Eigen::ArrayXd::Zero(steps + 1);
    int count = 0;
    for (const Evidence *shot : shots) {
        logs += ratings.unaryExpr([&](double rating) { return logLikelihood(*shot, rating); });
        count += shot->intents.targets.empty() ? 0 : 1;
    }
    Eigen::ArrayXd weights = (logs - logs.maxCoeff()).exp();
    weights /= weights.sum();
    const double mean = (weights * ratings).sum();
    return {mean, std::sqrt((weights * (ratings - mean).square()).sum()), count};
}

} // namespace baize::coach
