#include "physics_settings.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace baize::ui {

PhysicsSettings::PhysicsSettings(const Catalog &catalog, Preferences &preferences, Notices &notices)
    : m_catalog(catalog)
    , m_preferences(preferences)
    , m_notices(notices)
{
    for (const Role &role : roles())
        addRow(role);
    for (const ConstantInfo &info : constantInfos())
        addConstant(info);

    // The saved choice stays in the settings until the player makes another, in case its plugin comes back.
    if (const auto used = use(preferences.settings().physics); !used) {
        notices.report(tr("Your saved physics cannot be used: %1. It is kept, and %2 is used for now.")
                           .arg(toQt(used.error()), toQt(physicsPresets().front().title)));
        valueOf(use(defaultProfiles()));
    }
}

void PhysicsSettings::addRow(const Role &role)
{
    auto *row = new ModelRow(role, m_catalog, this);
    m_rows << QVariant::fromValue(row);
    connect(row, &ModelRow::refused, &m_notices, &Notices::remarked);
    connect(row, &ModelRow::chosen, this, [this, &role](const ModelInfo &model) {
        ProfileEdit edit = withModel(m_physics->profile, role, model, m_catalog);
        // Coming back to the preset's model brings back the preset's parameters.
        if (const ModelChoice &usual = m_usual.models.find(role.key)->second; usual.id == model.id)
            edit.profile.models.find(role.key)->second = usual;
        apply(edit);
    });
    connect(row, &ModelRow::edited, this, [this, &role](const std::string &key, const ParameterValue &value) {
        Profile profile = m_physics->profile;
        profile.models.find(role.key)->second.parameters[key] = value;
        apply({profile, {}});
    });
}

void PhysicsSettings::addConstant(const ConstantInfo &info)
{
    auto *setting = new Setting(
        {std::string(info.key), std::string(info.title), {}, std::string(info.unit), 0.0, info.usualMin, info.usualMax},
        this);
    m_constants << QVariant::fromValue(setting);
    connect(setting, &Setting::refused, &m_notices, &Notices::remarked);
    connect(setting, &Setting::edited, this, [this, &info](const ParameterValue &value) {
        Profile profile = m_physics->profile;
        profile.constants.*info.member = std::get<double>(value);
        apply({profile, {}});
    });
}

QStringList PhysicsSettings::presets()
{
    QStringList titles;
    for (const PhysicsPreset &preset : physicsPresets())
        titles << toQt(preset.title);
    return titles;
}

int PhysicsSettings::preset() const
{
    const PhysicsPreset *preset = findPhysicsPreset(m_physics->profile.preset);
    return preset ? static_cast<int>(preset - physicsPresets().data()) : 0;
}

QStringList PhysicsSettings::rejected() const
{
    QStringList lines;
    for (const auto &[file, reason] : m_catalog.rejected())
        lines << QStringLiteral("%1: %2").arg(QFileInfo(toQt(file)).fileName(), toQt(reason));
    return lines;
}

void PhysicsSettings::choosePreset(int index)
{
    if (const auto chosen = choose(physicsPresets()[static_cast<std::size_t>(index)].profiles); !chosen)
        emit m_notices.remarked(toQt(chosen.error()));
}

void PhysicsSettings::chooseDimensions(int dimensions)
{
    apply(withDimensions(m_physics->profile, dimensions, m_catalog));
}

void PhysicsSettings::apply(const ProfileEdit &edit)
{
    // A model that is as the preset has it must go on following the preset, on other tables too.
    Profile profile = resolve(edit.profile, m_catalog).value_or(Physics{edit.profile, {}}).profile;
    for (auto &[key, choice] : profile.models) {
        if (choice == m_usual.models.at(key))
            choice = presetProfile().models.at(key);
    }
    const auto chosen = choose(readProfileSet(Node(changesToJson(profile, m_table))));
    if (!chosen || !edit.note.empty())
        emit m_notices.remarked(toQt(chosen ? edit.note : chosen.error()));
}

Result<void> PhysicsSettings::choose(const ProfileSet &profiles)
{
    return use(profiles).map([&] { m_preferences.set(&Settings::physics, profiles); });
}

Result<void> PhysicsSettings::use(const ProfileSet &profiles)
{
    for (const Profile &profile : profiles.byTable) {
        if (const auto physics = resolve(profile, m_catalog); !physics)
            return tl::unexpected(physics.error());
    }
    m_profileSet = profiles;
    show(valueOf(resolve(profiles.on(m_table), m_catalog)));
    return {};
}

void PhysicsSettings::setTable(TableKind kind)
{
    if (std::exchange(m_table, kind) != kind)
        show(valueOf(resolve(m_profileSet.on(kind), m_catalog)));
}

void PhysicsSettings::show(Physics physics)
{
    m_physics = std::make_shared<Physics>(std::move(physics));
    const Profile &profile = m_physics->profile;
    m_usual = resolve(presetProfile(), m_catalog).value_or(*m_physics).profile;
    for (const QVariant &each : std::as_const(m_rows)) {
        auto *row = each.value<ModelRow *>();
        row->show(profile.models.find(row->role().key)->second, m_usual.models.find(row->role().key)->second);
    }
    for (qsizetype index = 0; const ConstantInfo &info : constantInfos())
        m_constants[index++].value<Setting *>()->show(profile.constants.*info.member, m_usual.constants.*info.member);
    emit changed();
}

} // namespace baize::ui
