#include "physics_changes.h"

#include "condition_grades.h"
#include "condition_words.h"
#include "files/formats/profile_file.h"
#include "host/resolve.h"
#include "text/messages.h"

#include <fmt/ranges.h>

namespace baize {
namespace {

std::optional<ModelChoice> choiceIn(const Profile &profile, const Role &role)
{
    const auto found = profile.models.find(role.key);
    return found == profile.models.end() ? std::nullopt : std::optional(found->second);
}

std::string settingInWords(const std::string &setting, const std::string &value)
{
    return inWords(PHRASE("Conditions", "{0}: {1}").with(setting, value));
}

std::string modelInWords(const Role &role, const std::optional<ModelChoice> &own,
                         const std::optional<ModelChoice> &usual, const Catalog &catalog)
{
    if (own && usual && own->id == usual->id)
        return inWords(PHRASE("Conditions", "{0}: tuned").with(translatedData(role.title)));
    const ModelInfo *model = own ? catalog.find(role.kind, own->id) : nullptr;
    return settingInWords(translatedData(role.title), model ? translatedData(model->title)
                                                      : own ? own->id
                                                            : translated(PHRASE("Conditions", "None")));
}

} // namespace

std::vector<PhysicsChange> changesFromUsual(const Profile &profile, TableKind kind, const Catalog &catalog)
{
    const auto whole
        = [&](const Profile &some) { return resolve(some, catalog).map(&Physics::profile).value_or(some); };
    const PhysicsPreset &usual = physicsPresets().front();
    const PhysicsPreset *named = findPhysicsPreset(profile.preset);
    const PhysicsPreset &preset = named ? *named : usual;

    std::vector<PhysicsChange> changes;
    if (&preset != &usual)
        changes.push_back({"preset", inWords(PHRASE("Conditions", "Physics: {0}").with(translatedData(preset.title)))});
    Profile reached = whole(preset.profiles.on(kind));
    for (const Condition condition : allConditions) {
        for (std::size_t grade = 0; isPhysical(condition) && grade < gradeCountOf(condition); ++grade) {
            const Profile graded = withGrade(reached, kind, condition, grade, catalog);
            if (graded == reached || withGrade(profile, kind, condition, grade, catalog) != profile
                || nearestGrade(profile, kind, condition, catalog) != grade)
                continue;
            changes.push_back(
                {fmt::format("condition/{}", keyOf(condition)),
                 settingInWords(translated(titleOf(condition)), translated(gradesOf(condition).at(grade)))});
            reached = graded;
        }
    }
    if (profile.dimensions != reached.dimensions)
        changes.push_back({"dimensions", inWords(PHRASE("Conditions", "Physics in {0}D").with(profile.dimensions))});
    for (const Role &role : roles()) {
        if (const auto own = choiceIn(profile, role); own != choiceIn(reached, role))
            changes.push_back({std::string(role.key), modelInWords(role, own, choiceIn(reached, role), catalog)});
    }
    for (const ConstantInfo &info : constantInfos()) {
        if (const double value = profile.constants.*info.member; value != reached.constants.*info.member)
            changes.push_back({"constants", settingInWords(translatedData(info.title), fmt::format("{:.3g}", value))});
    }
    return changes;
}

std::string listOf(const std::vector<PhysicsChange> &changes)
{
    std::vector<std::string> parts;
    std::ranges::transform(changes, std::back_inserter(parts), &PhysicsChange::words);
    return fmt::to_string(fmt::join(parts, "; "));
}

} // namespace baize
