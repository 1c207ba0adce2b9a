#include "context.h"
#include "files/io/storage.h"
#include "files/tracking/films.h"
#include "files/tracking/fitted_json.h"
#include "files/tracking/tracked_csv.h"
#include "files/tracking/tracked_file.h"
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
std::vector<Tracks> readGroups(Input &input, const TrackingOptions &options)
{
    std::vector<Tracks> groups;
    const auto add = [&](const std::string &place, const std::function<Tracking()> &read) {
        Tracking tracking = valueOf(attemptFile(place, read));
        showRemarks(place, summaryOf(tracking));
        showNotes(place, tracking.notes);
        if (groups.empty() || kindOf(groups.back()) != kindOf(tracking.shots))
            groups.emplace_back();
        std::ranges::move(tracking.shots, std::back_inserter(groups.back()));
    };
    if (const auto text = valueOf(attemptFile(input.name(), [&] { return input.takeAllUnlessJson(); }))) {
        add(input.name(), [&] { return readTrackedCsv(*text, options); });
        return groups;
    }
    while (const auto item = input.next())
        add(item->place, [&] { return readTracked(Node(parse(item->document)), options); });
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

void printFitted(const fit::TrackedShot &shot, const fit::FittedStroke &fitted, const Profile &profile)
{
    constexpr double poor = 0.1; // m; over nine in ten real shots come nearer

    printOut("{}\n", toLine(fittedToJson(shot, fitted, profile)));
    if (fitted.error > poor)
        complain(fmt::format("warning: shot {} is {:.0f} cm from its track, with {} as the cue ball; check --cue-ball, "
                             "--table, the units and --physics",
                             quote(shot.id), 100 * fitted.error, quote(shot.layout.id(shot.cueBall))));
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
    const std::vector<Tracks> groups = readGroups(input, options.tracking);
    if (groups.empty())
        return complain(input.name() + " holds no tracked shots");
    if (fitsProfile && groups.size() > 1)
        return complain(fmt::format("{} has shots on both {} and {}; --constants fits one table", input.name(),
                                    groups[0].front().layout.preset->name, groups[1].front().layout.preset->name));

    int status = done;
    std::vector<fit::FittedStroke> all;
    for (const Tracks &shots : groups) {
        const auto [physics, strokes] = fitGroup(shots, context, fitsProfile);
        if (fitsProfile)
            status = saveFitted(physics.profile, options.constants);
        for (std::size_t index = 0; const fit::TrackedShot &shot : shots)
            printFitted(shot, all.emplace_back(strokes[index++]), physics.profile);
    }
    complain(fmt::format("{} shot{}, median error {:.2f} cm", all.size(), all.size() == 1 ? "" : "s",
                         100 * fit::medianError(all)));
    return status;
}

} // namespace baize::cli
