#include "physics_settings.h"

#include <QFileInfo>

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
    auto physics = resolve(preferences.settings().physics, catalog);
    if (!physics) {
        notices.report(tr("Your saved physics cannot be used: %1. It is kept, and %2 is used for now.")
                           .arg(toQt(physics.error()), toQt(physicsPresets().front().title)));
        physics = resolve(defaultProfile(), catalog);
    }
    show(valueOf(std::move(physics)));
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
    apply({physicsPresets()[static_cast<std::size_t>(index)].profile, {}});
}

void PhysicsSettings::chooseDimensions(int dimensions)
{
    apply(withDimensions(m_physics->profile, dimensions, m_catalog));
}

void PhysicsSettings::apply(const ProfileEdit &edit)
{
    const auto chosen = choose(edit.profile);
    if (!chosen || !edit.note.empty())
        emit m_notices.remarked(toQt(chosen ? edit.note : chosen.error()));
}

Result<void> PhysicsSettings::choose(const Profile &profile)
{
    return resolve(profile, m_catalog).map([&](Physics physics) {
        show(std::move(physics));
        // Saved as changes to the preset, so that whatever was left alone follows the preset in later releases.
        Profile saved = m_physics->profile;
        for (auto &[key, choice] : saved.models) {
            if (choice == m_usual.models.at(key))
                choice = physicsPresets()[static_cast<std::size_t>(preset())].profile.models.at(key);
        }
        m_preferences.set(&Settings::physics, saved);
    });
}

void PhysicsSettings::show(Physics physics)
{
    m_physics = std::make_shared<Physics>(std::move(physics));
    const Profile &profile = m_physics->profile;
    m_usual
        = resolve(physicsPresets()[static_cast<std::size_t>(preset())].profile, m_catalog).value_or(*m_physics).profile;
    for (const QVariant &each : std::as_const(m_rows)) {
        auto *row = each.value<ModelRow *>();
        row->show(profile.models.find(row->role().key)->second, m_usual.models.find(row->role().key)->second);
    }
    for (qsizetype index = 0; const ConstantInfo &info : constantInfos())
        m_constants[index++].value<Setting *>()->show(profile.constants.*info.member, m_usual.constants.*info.member);
    emit changed();
}

} // namespace baize::ui
