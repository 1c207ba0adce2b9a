#include "context.h"
#include "files/storage.h"
#include "files/tracked_file.h"
#include "fit/profile_fit.h"
#include "progress.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {

int fitTracked(const Options &options)
{
    CommandContext context(options);
    const auto document = context.input().next();
    if (!document)
        return complain(context.inputName() + " holds no tracked shots");
    const auto shots = attempt([&] { return readTracked(Node(parse(*document))); });
    if (!shots)
        return complain(fmt::format("{}: {}", context.inputName(), inWords(shots.error())));

    Progress progress("shots");
    const fit::Workers workers{context.pool(), [&](double share) { progress.show(shots->size(), share); }};
    const Physics &start = *context.physics(shots->front().layout.preset->kind);
    const auto [physics, strokes] = options.constants.empty()
                                        ? fit::FittedProfile{start, fit::fitStrokes(*shots, start.resolver, workers)}
                                        : fit::fitProfile(*shots, start, context.catalog(), workers);
    progress.clear();

    std::vector<double> errors;
    for (const fit::TrackedShot &shot : *shots) {
        const fit::FittedStroke &fitted = strokes[errors.size()];
        errors.push_back(100 * fitted.error);
        const std::string note = fmt::format("Fitted to within {:.2f} cm RMS", errors.back());
        fmt::print("{}\n", toLine(toJson(ShotSetup{shot.layout, Strike{shot.cueBall, fitted.stroke}, physics.profile,
                                                   shot.id, note})));
    }
    std::ranges::sort(errors);
    complain(fmt::format("{} shots, median error {:.2f} cm", errors.size(),
                         (errors[(errors.size() - 1) / 2] + errors[errors.size() / 2]) / 2));
    if (options.constants.empty())
        return done;
    const std::string text = toIndented(toDocument(physics.profile, "Fitted"));
    const auto saved = saveText(QString::fromStdString(options.constants), text);
    return saved ? done : complain(fmt::format("{}. This is the profile:\n{}", inWords(saved.error()), text));
}

} // namespace baize::cli
