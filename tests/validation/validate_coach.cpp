// Holds the coach against racks that the computer plays, prints the misses, and draws each in the folder that it is
// given. The seeds are none that the coach was tuned on.

#include "chart.h"
#include "coaching.h"
#include "files/io/storage.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace baize::test {
namespace {

constexpr std::uint64_t firstSeed = 400;

/// Ten racks of each level against itself, reviewed as one match.
Experiment ratings(std::array<Forecasts, 2> &forecasts)
{
    Experiment experiment{"coach-ratings",
                          "Ratings from ten racks",
                          "The level's rating",
                          "Estimate, less that",
                          {{"Player 1"}, {"Player 2"}}};
    for (std::size_t index = 0; index < levelNames.size(); ++index) {
        const auto level = static_cast<Level>(index);
        const coach::Review review = reviewOf(selfPlayed({level, level}, 10, firstSeed + index));
        forecasts[0].addShotsOf(review);
        forecasts[1].addRacksOf(review);
        const double truth = rungOf(level).rating;
        for (const std::size_t player : {0U, 1U})
            experiment.series[player].readings.push_back({truth, -100, 100, review.players.at(player).rating - truth});
    }
    return experiment;
}

/// Each level up to the pro against itself and the next two, with every rack reviewed alone, as a player's would be.
void reviewSingleRacks(std::array<Forecasts, 2> &forecasts)
{
    constexpr auto top = static_cast<std::size_t>(Level::Pro);

    std::vector<qint64> times;
    for (std::size_t lower = 0; lower <= top; ++lower) {
        for (std::size_t upper = lower; upper <= std::min(lower + 2, top); ++upper) {
            for (const MatchHistory &rack : selfPlayed({static_cast<Level>(lower), static_cast<Level>(upper)}, 10,
                                                       2 * firstSeed + 10 * lower + upper)) {
                QElapsedTimer clock;
                clock.start();
                const coach::Review review = reviewOf({&rack, 1});
                times.push_back(clock.elapsed());
                forecasts[0].addShotsOf(review);
                forecasts[1].addRacksOf(review);
            }
        }
    }
    std::ranges::sort(times);
    fmt::print("{} single racks took a median of {} ms, and at most {} ms\n", times.size(), times[times.size() / 2],
               times.back());
}

void validateCoach(const QString &folder)
{
    std::array<Forecasts, 2> forecasts; // of shots, and of racks
    std::vector all{aimErrors(), ratings(forecasts)};
    reviewSingleRacks(forecasts);
    all.push_back({"coach-shots", "The chance of a shot", "Stated, %", "Succeeded, %", {forecasts[0].series({}, 7)}});
    all.push_back(
        {"coach-racks", "The chance of winning the rack", "Stated, %", "Won, %", {forecasts[1].series({}, 7)}});
    for (const Forecasts &each : forecasts) {
        for (const Forecasts::Fifth &fifth : each.fifths())
            fmt::print("{} ", fifth.count);
        fmt::print("shots in each fifth\n");
    }
    for (const Experiment &experiment : all) {
        fmt::print("{}: at worst {:.2f} outside its bars\n", experiment.title, experiment.worstMiss());
        for (const Series &series : experiment.series) {
            for (const Reading &reading : series.readings)
                fmt::print("  {:.1f}: {:.1f}", reading.x, reading.simulated);
            fmt::print("\n");
        }
        valueOf(saveText(folder + "/" + QString::fromStdString(experiment.id) + ".svg", chartOf(experiment)));
    }
}

} // namespace
} // namespace baize::test

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    try {
        baize::test::validateCoach(QCoreApplication::arguments().value(1, "."));
    } catch (...) {
        fmt::print(stderr, "validate_coach: {}\n", baize::inWords(baize::errorFrom(std::current_exception())));
        return 1;
    }
}
