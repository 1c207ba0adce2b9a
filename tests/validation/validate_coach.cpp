// Holds the coach against racks that the computer plays, prints the misses, and draws each in the folder that it is
// given. A second argument scales the number of racks, and a third gives another first seed.

#include "chart.h"
#include "coaching.h"
#include "files/io/storage.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace baize::test {
namespace {

constexpr int usualSeed = 700;    // none that anything was fitted or tuned to
constexpr double aimedWithin = 5; // points

/// Ten racks of each level against itself, reviewed as one match that does not name the levels.
Experiment ratings(std::uint64_t seed)
{
    Experiment experiment{"coach-ratings",
                          "Ratings from ten racks",
                          "The level's rating",
                          "Estimate, less that",
                          {{"Player 1"}, {"Player 2"}}};
    for (std::size_t index = 0; index < levelNames.size(); ++index) {
        const auto level = static_cast<Level>(index);
        const coach::Review review = reviewOf(selfPlayed({level, level}, 10, seed + index));
        const double truth = rungOf(level).rating;
        for (const std::size_t player : {0U, 1U})
            experiment.series[player].readings.push_back({truth, -100, 100, review.players.at(player).rating - truth});
    }
    return experiment;
}

/// The levels up to the pro in turn, each against itself or else against one that is one to three levels higher.
std::vector<std::array<Level, 2>> pairsOf(int racks, bool areEqual)
{
    constexpr int count = static_cast<int>(Level::Pro) + 1;

    std::vector<std::array<Level, 2>> pairs;
    for (int index = 0; index < racks; ++index) {
        const int gap = areEqual ? 0 : 1 + index / 2 % 3;
        const int lower = index / (areEqual ? 2 : 6) % (count - gap);
        pairs.push_back({static_cast<Level>(lower), static_cast<Level>(lower + gap)});
    }
    return pairs;
}

/// Every rack is reviewed alone, as a player's would be.
void calibrate(const Game &game, int racks, std::uint64_t seed, std::array<Experiment, 2> &experiments)
{
    for (const bool areEqual : {true, false}) {
        Forecasts shots;
        Forecasts wins;
        std::vector<qint64> times;
        for (const MatchHistory &rack : selfPlayed(game, pairsOf(racks, areEqual), seed + (areEqual ? 0 : 1))) {
            QElapsedTimer clock;
            clock.start();
            const coach::Review review = reviewOf({&rack, 1});
            times.push_back(clock.elapsed());
            shots.addShotsOf(review);
            wins.addRackOf(review, rack.standing().rack().winner.value());
        }
        std::ranges::sort(times);
        const std::string name = fmt::format("{}, {}", game.info().id, areEqual ? "equal" : "unequal");
        fmt::print("{}: {} racks, reviewed in a median of {} ms and at most {} ms\n  shots{}\n  racks{}\n", name, racks,
                   times[times.size() / 2], times.back(), shots.inWords(), wins.inWords());
        std::fflush(stdout);
        experiments[0].series.push_back(shots.series(name, aimedWithin));
        experiments[1].series.push_back(wins.series(name, aimedWithin));
    }
}

void validateCoach(const QStringList &arguments)
{
    const double scale = arguments.value(2, "1").toDouble();
    std::uint64_t seed = arguments.value(3, QString::number(usualSeed)).toULongLong();
    std::array calibrations{Experiment{"coach-shots", "The chance of a shot", "Stated, %", "Succeeded, %", {}},
                            Experiment{"coach-racks", "The chance of winning the rack", "Stated, %", "Won, %", {}}};
    for (const auto &[game, racks] : {std::pair("8-ball", 100), std::pair("9-ball", 120), std::pair("snooker", 20)})
        calibrate(*findGame(game), qRound(scale * racks), seed += 2, calibrations);

    std::vector all{calibrations[0], calibrations[1], aimErrors()};
    if (scale >= 1)
        all.push_back(ratings(seed + 2));
    for (const Experiment &experiment : all) {
        fmt::print("{}: at worst {:.2f} outside its bars\n", experiment.title, experiment.worstMiss());
        for (const Series &series : experiment.series) {
            for (const Reading &reading : series.readings)
                fmt::print("  {:.1f}: {:.1f}", reading.x, reading.simulated);
            fmt::print("\n");
        }
        valueOf(saveText(arguments.value(1, ".") + "/" + QString::fromStdString(experiment.id) + ".svg",
                         chartOf(experiment)));
    }
}

} // namespace
} // namespace baize::test

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    try {
        baize::test::validateCoach(QCoreApplication::arguments());
    } catch (...) {
        fmt::print(stderr, "validate_coach: {}\n", baize::inWords(baize::errorFrom(std::current_exception())));
        return 1;
    }
}
