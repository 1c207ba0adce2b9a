// Repeats the published experiments under `realistic`, prints the misses, and draws each in the folder that it is
// given. Given a file of tracked shots too, it fits those.

#include "chart.h"
#include "files/io/storage.h"
#include "files/tracking/tracked_file.h"
#include "fit/profile_fit.h"
#include "tool.h"
#include "tracked_rebounds.h"

#include <QThreadPool>

#include <nlohmann/json.hpp>

namespace baize::test {
namespace {

void printRebounds(const char *physics, const std::vector<ReboundError> &errors)
{
    const auto summary = [&](double ReboundError::*part, double unit) {
        std::vector<double> sizes;
        double sum = 0;
        for (const ReboundError &error : errors) {
            sizes.push_back(std::abs(error.*part) / unit);
            sum += error.*part / unit;
        }
        std::ranges::sort(sizes);
        return fmt::format("median {:.2f}, 90th percentile {:.2f}, mean with its sign {:.2f}", sizes[sizes.size() / 2],
                           sizes[sizes.size() * 9 / 10], sum / static_cast<double>(sizes.size()));
    };
    if (!errors.empty())
        fmt::print("{} single rebounds under {}\n  speed, %: {}\n  angle, degrees: {}\n", errors.size(), physics,
                   summary(&ReboundError::speed, 0.01), summary(&ReboundError::angle, degree));
}

Experiment trackedShots(const QString &path)
{
    const auto shots = valueOf(attemptFile(path, [&] { return readTracked(Node(parseFile(path))); })).shots;
    Experiment experiment{"tracked", "Distance from tracked shots", "Shots, % (best first)", "RMS error, cm", {}};
    for (const char *name : {"realistic", "classic-2d"}) {
        Profile profile = preset(name, TableKind::Carom);
        profile.constants.rollFriction = preset("realistic", TableKind::Carom).constants.rollFriction;
        auto strokes = fit::fitStrokes(shots, resolverOf(profile), {QThreadPool::globalInstance(), [](double) {}});
        printRebounds(name, reboundErrors(shots, strokes, resolverOf(profile)));
        std::ranges::sort(strokes, {}, &fit::FittedStroke::error);
        Series &series = experiment.series.emplace_back(Series{name});
        for (int percent = 0; percent <= 100; percent += 5) {
            const double error = 100 * strokes[(strokes.size() - 1) * static_cast<std::size_t>(percent) / 100].error;
            series.readings.push_back({static_cast<double>(percent), error, error, error});
        }
    }
    return experiment;
}

void validate(const QStringList &arguments)
{
    const Resolver pool = resolverOf(preset("realistic"));
    const Resolver snooker = resolverOf(preset("realistic", TableKind::Snooker));
    const Resolver english = resolverOf(preset("realistic", TableKind::English));
    constexpr int racks = 2000;
    const auto [potted, dry] = nineBallBreaks(pool, racks);
    std::vector<Experiment> all{
        throwAgainstCut(pool),
        throwWithSide(pool),
        throwAgainstSpeed(pool),
        squirt(pool),
        rollingRebounds(pool),
        {"reverse",
         "Reverse side on a kick",
         "Angle in, degrees from square",
         "Shorter by, degrees",
         {reverseSide(pool, "pool-9ft"), reverseSide(snooker, "snooker"), reverseSide(english, "english-7ft")}},
        snookerRebound(snooker),
        slidingBanks(pool),
        rollingKicks(pool),
        cornerFive(pool, resolverOf(preset("realistic", TableKind::Carom))),
        runningSide(pool),
        tableLengths(pool),
        breaks(pool, racks),
        centreBallOnTheBreak(pool, racks),
        pottingBreaks(pool, english, racks),
        potted,
        dry,
        tipContactTime(pool),
        jumps(pool),
        pocketWidth(pool, true),
        pocketWidth(pool, false),
        {"pace",
         "Down the rail into a rounded corner",
         "Speed, m/s",
         "Aims that pot, degrees",
         {windowsDownTheRail(snooker, "snooker"), windowsDownTheRail(english, "english-7ft")}}};
    if (arguments.size() > 2)
        all.push_back(trackedShots(arguments[2]));
    for (const Experiment &experiment : all) {
        printReport(experiment);
        valueOf(saveText(arguments.value(1, ".") + "/" + QString::fromStdString(experiment.id) + ".svg",
                         chartOf(experiment)));
    }
}

} // namespace
} // namespace baize::test

int main(int argc, char **argv)
{
    return baize::test::runTool(argc, argv, baize::test::validate);
}
