// Holds the coach against racks that the computer plays, prints the misses, and draws each in the folder that it is
// given. A second argument scales the number of racks, and a third gives another first seed.
// Any more name the only parts to run: a game, `guided` or `ratings`.

#include "chart.h"
#include "coaching.h"
#include "files/io/storage.h"
#include "tool.h"

#include <QElapsedTimer>

namespace baize::test {
namespace {

constexpr int usualSeed = 1200;   // none that anything was fitted or tuned to
constexpr double aimedWithin = 5; // points

/// Enough racks of a game to put most fifths' standard errors under 2 points. 8-ball between equals needs the most,
/// because the player at the table is so seldom far behind.
struct Sample {
    const char *game;
    int equalRacks;
    int unequalRacks;
    int widestGap; ///< in levels. Over a frame of snooker, a gap of two is no contest, and leaves the middle empty.
};
constexpr std::array samples{Sample{"9-ball", 720, 480, 3}, Sample{"snooker", 120, 150, 1},
                             Sample{"8-ball", 1100, 400, 3}};
constexpr int guidedRacks = 240;
/// Games that get only enough racks to show a gross error, with equal and unequal levels counted together.
constexpr std::array otherGames{"heyball", "international", "one-pocket", "four-ball"};
constexpr int otherRacks = 120; // between equal levels, and as many between unequal ones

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

/// The levels up to the pro in turn, each against one that is higher by up to `widestGap`, or against itself for 0.
std::vector<Pairing> pairingsOf(int racks, int widestGap)
{
    constexpr int count = static_cast<int>(Level::Pro) + 1;
    const int gaps = std::max(widestGap, 1);

    std::vector<Pairing> pairings;
    for (int index = 0; index < racks; ++index) {
        const int gap = std::min(widestGap, 1 + index / 2 % gaps);
        const int lower = index / (2 * gaps) % (count - gap);
        pairings.push_back({{static_cast<Level>(lower), static_cast<Level>(lower + gap)}});
    }
    return pairings;
}

/// People from the beginner to the league player, whom a guide helps more or less, against the hustler to the semi-pro.
std::vector<Pairing> guidedPairings(int racks)
{
    Random random(1);
    const auto levelFrom = [&](Level lowest, std::size_t count) {
        return static_cast<Level>(static_cast<std::size_t>(lowest) + random.below(count));
    };
    std::vector<Pairing> pairings;
    pairings.reserve(static_cast<std::size_t>(racks));
    for (int index = 0; index < racks; ++index)
        pairings.push_back({{levelFrom(Level::Beginner, 4), levelFrom(Level::Hustler, 6)}, random.between(700, 1250)});
    return pairings;
}

std::array<Experiment, 2> calibrationsNamed(const std::string &name)
{
    return {Experiment{name + "-shots", "The chance of a shot", "Stated, %", "Succeeded, %", {}},
            Experiment{name + "-racks", "The chance of winning the rack", "Stated, %", "Won, %", {}}};
}

/// Every rack is reviewed alone, as a player's would be.
void calibrate(const std::string &name, const std::vector<PlayedRack> &racks, std::array<Experiment, 2> &experiments)
{
    Forecasts shots;
    Forecasts won;
    Forecasts deserved;
    std::vector<qint64> times;
    for (const PlayedRack &rack : racks) {
        if (!rack.winner())
            continue;
        QElapsedTimer clock;
        clock.start();
        const coach::Review review = reviewOf({&rack.history, 1});
        times.push_back(clock.elapsed());
        shots.addShotsOf(review);
        won.addRackOf(review, [&](std::size_t) { return rack.winner() == 0U ? 1 : 0; });
        deserved.addRackOf(review, [&](std::size_t step) { return rack.deservedFrom(step); });
    }
    std::ranges::sort(times);
    fmt::print("{}: {} of {} racks finished, and were reviewed in a median of {} ms and at most {} ms\n"
               "  shots{}\n  racks{}\n  racks, less luck{}\n",
               name, times.size(), racks.size(), times.at(times.size() / 2), times.back(), shots.inWords(),
               won.inWords(), deserved.inWords());
    std::fflush(stdout);
    experiments[0].series.push_back(shots.series(name, aimedWithin));
    experiments[1].series.push_back(deserved.series(name, aimedWithin));
}

void validateCoach(const QStringList &arguments)
{
    const double scale = arguments.value(2, "1").toDouble();
    std::uint64_t seed = arguments.value(3, QString::number(usualSeed)).toULongLong();
    std::array calibrations = calibrationsNamed("coach");
    const auto isWanted = [&](const char *part) { return arguments.size() <= 4 || arguments.contains(part); };
    for (const auto &[game, equalRacks, unequalRacks, widestGap] : samples) {
        for (const auto &[racks, gap] : {std::pair(equalRacks, 0), std::pair(unequalRacks, widestGap)}) {
            ++seed;
            if (isWanted(game))
                calibrate(fmt::format("{}, {}", game, gap == 0 ? "equal" : "unequal"),
                          selfPlayed(*findGame(game), pairingsOf(qRound(scale * racks), gap), seed), calibrations);
        }
    }
    if (isWanted("guided"))
        calibrate("8-ball, guided",
                  selfPlayed(*findGame("8-ball"), guidedPairings(qRound(scale * guidedRacks)), seed + 1), calibrations);
    std::array others = calibrationsNamed("coach-other"); // One chart has room for only seven lines.
    for (const char *game : otherGames) {
        std::vector<Pairing> pairings = pairingsOf(qRound(scale * otherRacks), 0);
        std::ranges::copy(pairingsOf(qRound(scale * otherRacks), 3), std::back_inserter(pairings));
        if (isWanted(game))
            calibrate(game, selfPlayed(*findGame(game), pairings, seed + 3), others);
    }

    std::vector all{calibrations[0], calibrations[1], others[0], others[1], aimErrors()};
    if (isWanted("ratings"))
        all.push_back(ratings(seed + 2));
    std::erase_if(all, [](const Experiment &experiment) { return experiment.series.empty(); });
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
    return baize::test::runTool(argc, argv, baize::test::validateCoach);
}
