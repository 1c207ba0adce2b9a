// Repeats the published experiments under `realistic`, prints the misses, and draws each in the folder that it is
// given. Given a file of tracked shots too, it fits those.

#include "chart.h"
#include "files/io/storage.h"
#include "files/tracking/tracked_file.h"
#include "fit/profile_fit.h"

#include <QThreadPool>

#include <nlohmann/json.hpp>

namespace baize::test {
namespace {

Experiment trackedShots(const QString &path)
{
    const auto shots = valueOf(attemptFile(path, [&] { return readTracked(Node(parseFile(path))); })).shots;
    Experiment experiment{"tracked", "Distance from tracked shots", "Shots, % (best first)", "RMS error, cm", {}};
    for (const char *name : {"realistic", "classic-2d"}) {
        Profile profile = preset(name, TableKind::Carom);
        profile.constants.rollFriction = preset("realistic", TableKind::Carom).constants.rollFriction;
        auto strokes = fit::fitStrokes(shots, resolverOf(profile), {QThreadPool::globalInstance(), [](double) {}});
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
    std::vector all{throwAgainstCut(pool),
                    squirt(pool),
                    snookerRebound(resolverOf(preset("realistic", TableKind::Snooker))),
                    slidingBanks(pool),
                    cornerFive(pool, resolverOf(preset("realistic", TableKind::Carom))),
                    tableLengths(pool),
                    breaks(pool, 2000),
                    tipContactTime(pool),
                    jumps(pool),
                    pocketWidth(pool, true),
                    pocketWidth(pool, false)};
    if (arguments.size() > 2)
        all.push_back(trackedShots(arguments[2]));
    for (const Experiment &experiment : all) {
        fmt::print("{}\n", experiment.title);
        if (experiment.worstMiss() > 0)
            fmt::print("  misses by {:.3f} RMS, and {:.3f} at worst\n", experiment.rmsMiss(), experiment.worstMiss());
        for (const Series &series : experiment.series) {
            fmt::print("  {}:", series.name);
            for (const Reading &reading : series.readings)
                fmt::print(" {:.2f}", reading.simulated);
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
        baize::test::validate(QCoreApplication::arguments());
    } catch (...) {
        fmt::print(stderr, "validate: {}\n", baize::inWords(baize::errorFrom(std::current_exception())));
        return 1;
    }
}
