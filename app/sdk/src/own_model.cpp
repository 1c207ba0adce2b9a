#include "checks/laws.h"
#include "checks/lost_balls.h"
#include "host/own_models.h"
#include "inside.h"
#include "setup/trial_shots.h"

#include <baize/sdk/own_model.h>

namespace baize::sdk {

struct OwnModelData {
    std::shared_ptr<const OwnModelEntry> entry;
};

namespace {

LawCheck examined(const ModelInfo &model, const LawOptions &options)
{
    const std::vector<Profile> surroundings = trialSurroundings();
    const LawReport report = valueOf(checkLaws(model, *catalog(), surroundings, options));
    LawCheck check{report.events, report.shots, {}};
    for (const Law law : lawsFor(model.kind)) {
        LawResult &result = check.laws.emplace_back();
        result.law = nameOf(law);
        if (const Counterexample *failure = report.failureOf(law)) {
            result.breach = failure->breach.detail;
            result.shotJson = toRunnableLine(failure->shot, failure->profile);
        }
    }
    if (const auto lost
        = countBallsLostBy(model, *catalog(), surroundings.back(), defaultTablePreset(), options.trialBegins)) {
        check.levelStrokes = levelStrokes;
        check.lostBalls = *lost;
    }
    return check;
}

} // namespace

OwnModel::OwnModel(std::string_view name, std::shared_ptr<const Model> model, std::vector<int> dimensions)
    : Handle(atEdge([&] {
        return std::make_shared<const OwnModelData>(
            OwnModelData{addOwnModel(name, std::move(model), std::move(dimensions))});
    }))
{
}

std::string OwnModel::id() const
{
    return data().entry->info.id;
}

LawCheck OwnModel::checkLaws(std::uint32_t seed, const Control &control) const
{
    return atEdge([&] {
        LawCheck check;
        runWatched(1, control, [&](const std::atomic<bool> &isStopped) {
            const auto stopIfAsked = [&] {
                if (isStopped)
                    throw Failure({baize::Error::Code::Cancelled});
            };
            check = examined(data().entry->info, {.seed = seed, .trialBegins = stopIfAsked});
        });
        return check;
    });
}

} // namespace baize::sdk
