#include "coaching.h"

#include "play/reviewing.h"
#include "play/selfplay.h"
#include "rules/practice.h"
#include "support/bout.h"
#include "support/fixtures.h"

#include <QThreadPool>
#include <QtConcurrentMap>

namespace baize::test {
namespace {

constexpr std::size_t footLeft = 3;

MatchSetup practiceSetup()
{
    return {&practiceGame(), &defaultTablePreset()};
}

} // namespace

std::vector<MatchHistory> selfPlayed(std::array<Level, 2> levels, std::size_t racks, std::uint64_t seed)
{
    const auto physics = usualPhysics();
    std::vector<std::optional<MatchHistory>> played(racks);
    QtConcurrent::blockingMap(played, [&](std::optional<MatchHistory> &history) {
        const auto index = static_cast<std::size_t>(&history - played.data());
        const MatchSetup setup{findGame("8-ball"),    &defaultTablePreset(), {"A", "B"}, 1,
                               (seed << 20U) + index, {levels[0], levels[1]}};
        history = valueOf(playRack(setup, index % 2, physics)).history;
    });
    std::vector<MatchHistory> matches;
    for (auto &history : played) {
        matches.push_back(history.value());
        matches.back().setup.computers = {};
    }
    return matches;
}

coach::Review reviewOf(std::span<const MatchHistory> matches)
{
    return valueOf(reviewMatches(matches, catalog(), *QThreadPool::globalInstance(), [](double) {}, false));
}

void Forecasts::add(double chance, bool hasHappened)
{
    Fifth &fifth = m_fifths.at(std::min<std::size_t>(static_cast<std::size_t>(5 * chance), 4));
    fifth.stated += chance;
    fifth.happened += hasHappened ? 1 : 0;
    ++fifth.count;
}

void Forecasts::addShotsOf(const coach::Review &review)
{
    for (const coach::ShotReview &shot : review.shots)
        add(shot.chance, shot.isSuccess);
}

void Forecasts::addRacksOf(const coach::Review &review)
{
    std::map<int, bool> isFirstsByRack;
    for (const coach::ShotReview &shot : review.shots)
        isFirstsByRack[shot.rack] = shot.winning[1] == 1;
    for (const coach::ShotReview &shot : review.shots)
        add(shot.player == 0 ? shot.winning[0] : 1 - shot.winning[0], isFirstsByRack[shot.rack] == (shot.player == 0));
}

Series Forecasts::series(const std::string &name, double points) const
{
    Series series{name};
    for (const auto &[stated, happened, count] : m_fifths) {
        const double mean = 100 * stated / count;
        series.readings.push_back({mean, mean - points, mean + points, 100.0 * happened / count});
    }
    return series;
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
            const double size = found.cause == coach::Diagnosis::Cause::Aim ? found.target.value().error / degree : 0;
            series.readings.push_back({error, error - 0.2 * std::abs(error), error + 0.2 * std::abs(error), size});
        }
    }
    return experiment;
}

} // namespace baize::test
