#include "physics_changes.h"

namespace baize::ui {
namespace {

std::optional<ModelChoice> choiceIn(const Profile &profile, const Role &role)
{
    const auto found = profile.models.find(role.key);
    return found == profile.models.end() ? std::nullopt : std::optional(found->second);
}

QString modelInWords(const Role &role, const std::optional<ModelChoice> &own, const std::optional<ModelChoice> &usual,
                     const Catalog &catalog)
{
    if (own && usual && own->id == usual->id)
        return PhysicsSettings::tr("%1: tuned").arg(dataWords(role.title));
    const ModelInfo *model = own ? catalog.find(role.kind, own->id) : nullptr;
    const QString title = model ? dataWords(model->title) : own ? toQt(own->id) : PhysicsSettings::tr("None");
    return PhysicsSettings::tr("%1: %2").arg(dataWords(role.title), title);
}

} // namespace

std::vector<PhysicsChange> changesFromUsual(const Profile &profile, TableKind kind, const PhysicsSettings &settings)
{
    const Catalog &catalog = settings.catalog();
    const auto whole
        = [&](const Profile &some) { return resolve(some, catalog).map(&Physics::profile).value_or(some); };
    const PhysicsPreset &usual = physicsPresets().front();
    const PhysicsPreset *named = findPhysicsPreset(profile.preset);
    const PhysicsPreset &preset = named ? *named : usual;

    std::vector<PhysicsChange> changes;
    if (&preset != &usual)
        changes.push_back({"preset", PhysicsSettings::tr("Physics: %1").arg(dataWords(preset.title))});
    Profile reached = whole(preset.profiles.on(kind));
    for (const Condition condition : allConditions) {
        for (std::size_t grade = 0; isPhysical(condition) && grade < gradeCountOf(condition); ++grade) {
            const Profile graded = withGrade(reached, kind, condition, grade, catalog);
            if (graded == reached || withGrade(profile, kind, condition, grade, catalog) != profile
                || nearestGrade(profile, kind, condition, catalog) != grade)
                continue;
            const ConditionRow &row = settings.rowFor(condition);
            changes.push_back(
                {"condition/" + row.key(),
                 PhysicsSettings::tr("%1: %2").arg(row.title(), row.grades().at(static_cast<qsizetype>(grade)))});
            reached = graded;
        }
    }
    if (profile.dimensions != reached.dimensions)
        changes.push_back({"dimensions", PhysicsSettings::tr("Physics in %1D").arg(profile.dimensions)});
    for (const Role &role : roles()) {
        if (const auto own = choiceIn(profile, role); own != choiceIn(reached, role))
            changes.push_back({toQt(role.key), modelInWords(role, own, choiceIn(reached, role), catalog)});
    }
    for (const ConstantInfo &info : constantInfos()) {
        if (const double value = profile.constants.*info.member; value != reached.constants.*info.member)
            changes.push_back({"constants", PhysicsSettings::tr("%1: %2").arg(dataWords(info.title),
                                                                              QString::number(value, 'g', 3))});
    }
    return changes;
}

QString listOf(const std::vector<PhysicsChange> &changes)
{
    QStringList parts;
    std::ranges::transform(changes, std::back_inserter(parts), &PhysicsChange::words);
    return parts.join(QStringLiteral("; "));
}

} // namespace baize::ui
