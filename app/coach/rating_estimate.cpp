#include "rating_estimate.h"

#include "pots_on.h"
#include "tuning.h"

namespace baize::coach {
namespace {

double likelihoodOf(const Evidence &shot, const ai::Skill &skill)
{
    using namespace tuning::rating;
    const double scatter = skill.scatterOf(shot.stroke);
    const double pro = rungOf(Level::Pro).rating;
    const double pastPro = std::max(0.0, skill.rating - pro) / (rungOf(Level::Champion).rating - pro);
    double density = bellCurve(shot.lineError,
                               std::hypot(scatter, std::lerp(slackOfLine, championsSlack, pastPro) * shot.leverage));
    if (shot.middleError)
        density = std::lerp(density, bellCurve(*shot.middleError, std::hypot(scatter, slackInWindow * shot.halfWidth)),
                            atMiddle);
    const double wild = std::hypot(tuning::intent::wildAim, wildness * scatter);
    return std::lerp(density, bellCurve(shot.lineError, wild), outliers) + shot.otherwise + 1e-12;
}

KnownRating combined(const KnownRating &one, const KnownRating &other)
{
    const double doubts = one.spread * one.spread + other.spread * other.spread;
    return {std::lerp(one.rating, other.rating, one.spread * one.spread / doubts),
            one.spread * other.spread / std::sqrt(doubts)};
}

KnownRating updated(const KnownRating &known, const RatingEstimate &estimate)
{
    return estimate.shots > 0 && known.spread > 0 ? combined(known, {estimate.rating, estimate.spread}) : known;
}

std::array<double, 2> unaidedRatingsIn(const MatchSetup &setup, const std::array<Showing, 2> &showings)
{
    const auto shown = [&](std::size_t player) {
        return updated(knownRatingOf(setup, player).value_or(tuning::intent::unknownPlayer),
                       showings.at(player).unaided);
    };
    const std::array both{shown(0), shown(1)};
    if (knownRatingOf(setup, 0) || knownRatingOf(setup, 1))
        return {both[0].rating, both[1].rating};
    // A few shots make two unknown players seem further apart than they are, so each is drawn towards the other.
    const auto drawn = [&](const KnownRating &own, const KnownRating &other) {
        return combined(own, {other.rating, std::hypot(other.spread, tuning::rating::usualLead)}).rating;
    };
    return {drawn(both[0], both[1]), drawn(both[1], both[0])};
}

} // namespace

std::optional<Evidence> evidenceIn(const ShotInContext &shot, ai::Rehearsal &rehearsal)
{
    const Intent intent = intentOf(shot);
    if (!intent.nearest || intent.nearest->kind != ai::Idea::Kind::Pot)
        return std::nullopt;
    const ai::Idea &pot = *intent.nearest;
    const ai::Plan played = shot.plan();
    const Stroke &stroke = played.strike.stroke;
    const auto window = windowFor(rehearsal, played, pot);
    return Evidence{stroke,
                    turnBetween(aimFor(rehearsal, played, pot), stroke.direction),
                    leverageOf(shot.layout(), played.strike.ball, pot),
                    window ? std::optional(turnBetween(window->middle(), stroke.direction)) : std::nullopt,
                    window ? window->halfWidth() : 0,
                    intent.otherwise,
                    intent.pot.has_value()};
}

RatingEstimate estimateRating(std::span<const Evidence> shots)
{
    constexpr int steps = 160; // of ten points

    const Eigen::ArrayXd ratings
        = Eigen::ArrayXd::LinSpaced(steps + 1, tuning::rating::lowest, tuning::rating::highest);
    const Eigen::ArrayXd logs = ratings.unaryExpr([&](double rating) {
        const ai::Skill skill = ai::skillAt(rating);
        double sum = 0;
        for (const Evidence &shot : shots)
            sum += std::log(likelihoodOf(shot, skill));
        return sum;
    });
    Eigen::ArrayXd weights = (logs - logs.maxCoeff()).exp();
    weights /= weights.sum();
    const double mean = (weights * ratings).sum();
    return {mean, std::sqrt((weights * (ratings - mean).square()).sum()),
            static_cast<int>(std::ranges::count(shots, true, &Evidence::isMeant))};
}

std::array<Standards, 2> standardsIn(const MatchSetup &setup, const std::array<Showing, 2> &showings)
{
    const std::array<double, 2> own = unaidedRatingsIn(setup, showings);
    const auto standardsOf = [&](std::size_t player) {
        using tuning::rating::guidedAim;
        const Showing &showing = showings.at(player);
        const double rating = own.at(player);
        const double aim = updated({std::max(rating, guidedAim.rating), guidedAim.spread}, showing.aided).rating;
        const double help = tuning::rating::worthOfAim * showing.aidedShare;
        return Standards{std::round(std::lerp(rating, aim, help)), rating, aim};
    };
    return {standardsOf(0), standardsOf(1)};
}

} // namespace baize::coach
