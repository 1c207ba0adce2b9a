#include "coaching.h"

#include "play/reviewing.h"
#include "rules/practice.h"
#include "support/bout.h"
#include "support/fixtures.h"

#include <QThreadPool>

namespace baize::test {
namespace {

constexpr std::size_t footLeft = 3;

MatchSetup practiceSetup()
{
    return {&practiceGame(), &defaultTablePreset()};
}

} // namespace

coach::Review reviewOf(std::span<const MatchHistory> matches)
{
    return valueOf(reviewMatches(matches, catalog(), *QThreadPool::globalInstance(), [](double) {}, false));
}

void Forecasts::add(double chance, double outcome)
{
    Fifth &fifth = m_racks.back().at(std::min<std::size_t>(static_cast<std::size_t>(5 * chance), 4));
    fifth.stated += chance;
    fifth.happened += outcome;
    ++fifth.count;
}

void Forecasts::addShotsOf(const coach::Review &review)
{
    for (int rack = 0; const coach::ShotReview &shot : review.shots) {
        if (std::exchange(rack, shot.rack) != shot.rack)
            beginRack();
        if (shot.hasChance())
            add(shot.chance, shot.isSuccess ? 1 : 0);
    }
}

void Forecasts::addRackOf(const coach::Review &review, const std::function<double(std::size_t)> &outcomeFrom)
{
    beginRack();
    for (const coach::ShotReview &shot : review.shots) {
        const auto forStriker = [&](double first) { return shot.player == 0 ? first : 1 - first; };
        add(forStriker(shot.winning[0]), forStriker(outcomeFrom(shot.step)));
    }
}

std::array<Forecasts::Fifth, 5> Forecasts::fifths() const
{
    std::array<Fifth, 5> all{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        Fifth &sum = all.at(index);
        for (const auto &rack : m_racks) {
            const Fifth &own = rack.at(index);
            sum = {sum.stated + own.stated, sum.happened + own.happened, sum.count + own.count,
                   std::hypot(sum.error, own.happened - own.stated)};
        }
        sum.error /= std::max(sum.count, 1);
    }
    return all;
}

Series Forecasts::series(const std::string &name, double points) const
{
    Series series{name};
    for (const Fifth &fifth : fifths()) {
        if (const double mean = 100 * fifth.stated / fifth.count; fifth.count > 0)
            series.readings.push_back({mean, mean - points, mean + points, 100 * fifth.happened / fifth.count});
    }
    return series;
}

std::string Forecasts::inWords() const
{
    std::string text;
    for (const auto &[stated, happened, count, error] : fifths())
        text += fmt::format("  {:+.1f} ± {:.1f} ({})", 100 * (happened - stated) / std::max(count, 1), 100 * error,
                            count);
    return text;
}

SetPot::SetPot(const Vec3 &ball, double cut, double range, Stroke stroke)
    : layout(emptyLayout(defaultTablePreset()))
    , good(stroke)
{
    const Vec3 send = (layout.table.geometry().pockets[footLeft].center - ball).normalized();
    layout.add(poolBalls(9)[0], ball - 2 * poolRadius * send - range * headingOf(directionOf(send) - cut));
    layout.add(poolBalls(9)[1], ball);

    const MatchSetup setup = practiceSetup();
    const auto physics = usualPhysics();
    const std::atomic<bool> isCancelled = false;
    ai::Rehearsal rehearsal(setup, practiceRack(layout, 0), physics->resolver, isCancelled);
    good.direction
        = coach::windowFor(rehearsal, {layout.position(0), {0, stroke}}, {ai::Idea::Kind::Pot, 1, send, 1, 1, footLeft})
              .value()
              .middle();
}

coach::ShotInContext SetPot::play(const Stroke &stroke) const
{
    const auto physics = physicsOf(profile);
    MatchHistory history = MatchHistory::from(practiceSetup(), Standing{Verdict{practiceRack(layout, 0)}});
    history.push(
        ruleOn(history.setup, history.standing(), {},
               coach::playOut(layout, {layout.position(0), {0, stroke}}, physics->profile, physics->resolver)));
    return coach::shotInContextAt(history, 1).value();
}

coach::Diagnosis SetPot::diagnose(const Stroke &stroke) const
{
    return valueOf(coach::diagnose(play(stroke), resolverOf(profile), rungOf(Level::Beginner).rating, true, false));
}

Experiment aimErrors()
{
    Experiment experiment{"coach-aim",
                          "An error of aim, put into a good stroke",
                          "Error put in, degrees to the left",
                          "Error found, degrees",
                          {}};
    for (const double cut : {0, 25, -45}) {
        const SetPot pot({1.8, 0.6, 0}, cut * degree, 0.5, {.speed = 2, .height = 0.3});
        Series &series = experiment.series.emplace_back(Series{fmt::format("{}° cut", std::abs(cut))});
        for (const double error : {-1.6, -1.2, -0.8, -0.5, 0.5, 0.8, 1.2, 1.6}) {
            Stroke stroke = pot.good;
            stroke.direction += error * degree;
            const coach::Diagnosis found = pot.diagnose(stroke);
            const double size = found.cause == coach::Cause::Aim
                                    ? turnBetween(found.window.value().middle(), stroke.direction) / degree
                                    : 0;
            series.readings.push_back({error, error - 0.2 * std::abs(error), error + 0.2 * std::abs(error), size});
        }
    }
    return experiment;
}

} // namespace baize::test
