#include "checks/laws.h"
#include "checks/lost_balls.h"
#include "context.h"
#include "files/formats/profile_file.h"
#include "supervised.h"

#include <fmt/format.h>

namespace baize::cli {
namespace {

/// It is no failure: the model may be lawful, and just as it was published.
void reportLostBalls(const ModelInfo &model, const Catalog &catalog, Profile profile, const TrialBegins &trialBegins)
{
    if (!model.worksIn(profile.dimensions))
        return;
    for (const Role &role : roles()) {
        if (role.kind == model.kind)
            profile.models[std::string(role.key)] = {model.id, {}};
    }
    const Physics physics = valueOf(resolve(profile, catalog));
    if (const int lost = countLostBalls(physics.resolver, defaultTablePreset(), false, trialBegins); lost > 0)
        printOut("  WARN  loses balls: in 3D, {} of {} level strokes at 6 to 16 mph leave an empty table\n", lost,
                 levelStrokes);
    else
        printOut("  ok    level strokes stay on the table\n");
}

int examine(const Options &options, const TrialBegins &trialBegins)
{
    // The file goes in first, so that it is the one tried even when a copy of it is installed.
    Catalog catalog;
    catalog.addFile(QString::fromStdString(options.file));
    if (catalog.models().empty())
        return complain(fmt::format("{}: {}", options.file, inWords(catalog.rejected().front().reason)));
    catalog.addFolder(Catalog::builtInFolder());

    const ModelInfo &model = catalog.models().front();
    std::ignore = valueOf(catalog.create(model, model.defaults()));
    const std::array surroundings{findPhysicsPreset("classic-2d")->profiles.on(TableKind::Pool),
                                  defaultProfiles().on(TableKind::Pool)};
    const LawReport report
        = valueOf(checkLaws(model, catalog, surroundings, {.seed = options.seed, .trialBegins = trialBegins}));
    printOut("{} model {}: {} single events and {} whole shots\n", model.kind, model.id, report.events, report.shots);
    for (int index = 0; index <= static_cast<int>(Law::Termination); ++index) {
        const auto law = static_cast<Law>(index);
        if (!bindsKind(law, model.kind))
            continue;
        const auto failure = std::ranges::find(report.failures, law, [](const auto &one) { return one.breach.law; });
        if (failure == report.failures.end()) {
            printOut("  ok    {}\n", nameOf(law));
        } else {
            printOut("  FAIL  {}: {}\n        input: {}\n", nameOf(law), failure->breach.detail,
                     toRunnableLine(failure->shot, failure->profile));
        }
    }
    std::fflush(stdout); // or a crash would take the report with it
    reportLostBalls(model, catalog, surroundings.back(), trialBegins);
    return report.failures.empty() ? done : badInput;
}

} // namespace

int checkPlugin(const Options &options)
{
    if (options.isSupervised)
        workAndExit([&](const TrialBegins &trialBegins) { return examine(options, trialBegins); });
    return supervise(FilePath(options.file).shown(), std::chrono::seconds(options.timeout),
                     {"check-plugin", "--supervised", "--seed", QString::number(options.seed), "--",
                      QString::fromStdString(options.file)});
}

} // namespace baize::cli
