#include "context.h"
#include "files/storage.h"
#include "files/tracked_file.h"
#include "fit/profile_fit.h"
#include "progress.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

using Tracks = std::vector<fit::TrackedShot>;

TableKind kindOf(const Tracks &shots)
{
    return shots.front().layout.preset->kind;
}

/// The shots of every document, in order. A new group begins where the kind of table, and so the physics, changes.
std::vector<Tracks> readGroups(Input &input)
{
    std::vector<Tracks> groups;
    while (const auto item = input.next()) {
        Tracks shots = valueOf(attemptFile(item->place, [&] { return readTracked(Node(parse(item->document))); }));
        if (groups.empty() || kindOf(groups.back()) != kindOf(shots))
            groups.emplace_back();
        std::ranges::move(shots, std::back_inserter(groups.back()));
    }
    return groups;
}

fit::FittedProfile fitGroup(const Tracks &shots, CommandContext &context, bool fitsProfile)
{
    Progress progress("shots");
    const fit::Workers workers{context.pool(), [&](double share) { progress.show(shots.size(), share); }};
    const Physics &start = *context.physics(kindOf(shots));
    return fitsProfile ? fit::fitProfile(shots, start, context.catalog(), workers)
                       : fit::FittedProfile{start, fit::fitStrokes(shots, start.resolver, workers)};
}

/// The fit may have taken hours, so a profile that cannot be saved is shown.
int saveFitted(const Profile &profile, const std::string &path)
{
    const std::string text = toIndented(toDocument(profile, "Fitted"));
    const auto saved = saveText(path, text);
    return saved ? done : complain(fmt::format("{}. This is the profile:\n{}", inWords(saved.error()), text));
}

} // namespace

int fitTracked(const Options &options)
{
    refuseOverwriting(options.file, "--constants", options.constants);
    Input input(options.file);
    CommandContext context(options);
    const bool fitsProfile = !options.constants.empty();
    const std::vector<Tracks> groups = readGroups(input);
    if (groups.empty())
        return complain(input.name() + " holds no tracked shots");
    if (fitsProfile && groups.size() > 1)
        return complain(fmt::format("{} has shots on both {} and {}; --constants fits one table", input.name(),
                                    groups[0].front().layout.preset->name, groups[1].front().layout.preset->name));

    int status = done;
    std::vector<double> errors;
    for (const Tracks &shots : groups) {
        const auto [physics, strokes] = fitGroup(shots, context, fitsProfile);
        if (fitsProfile)
            status = saveFitted(physics.profile, options.constants);
        for (std::size_t index = 0; const fit::TrackedShot &shot : shots) {
            const fit::FittedStroke &fitted = strokes[index++];
            errors.push_back(100 * fitted.error);
            const std::string note = fmt::format("Fitted to within {:.2f} cm RMS", errors.back());
            printOut("{}\n", toLine(toJson(ShotSetup{shot.layout, Strike{shot.cueBall, fitted.stroke}, physics.profile,
                                                     shot.id, note})));
        }
    }
    std::ranges::sort(errors);
    complain(fmt::format("{} shots, median error {:.2f} cm", errors.size(),
                         (errors[(errors.size() - 1) / 2] + errors[errors.size() / 2]) / 2));
    return status;
}

} // namespace baize::cli
