#include "profiles.h"

#include "files/io/storage.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace baize::ui {

Profiles::Profiles(PhysicsSettings &physics, Saves &saves, Notices &notices)
    : m_physics(physics)
    , m_saves(saves)
    , m_notices(notices)
{
    connect(&physics, &PhysicsSettings::changed, this, &Profiles::changed);
    reload();
}

void Profiles::reload()
{
    m_entries.clear();
    for (const QFileInfo &file : QDir(m_saves.profileFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const auto entry = attemptFile(file.filePath(), [&] {
            const Json json = parseFile(file.filePath());
            const QString name = toQt(Node(json).textOr("name"));
            return Entry{name.isEmpty() ? file.completeBaseName() : name, file.filePath(), readProfileSet(Node(json))};
        });
        if (entry)
            m_entries.push_back(*entry);
        else
            m_notices.report(tr("Could not read %1. It was left as it is.").arg(words(entry.error())));
    }
    emit changed();
}

QStringList Profiles::names() const
{
    QStringList list;
    for (const Entry &entry : m_entries)
        list << entry.name;
    return list;
}

int Profiles::current() const
{
    const auto found = std::ranges::find(m_entries, m_physics.physics()->profile,
                                         [&](const Entry &entry) { return entry.profiles.on(m_physics.table()); });
    return found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

bool Profiles::keep(const QString &name)
{
    if (name.simplified().isEmpty() || names().contains(name.simplified())) {
        m_notices.remark(name.simplified().isEmpty() ? tr("Type a name for the profile first.")
                                                     : tr("You have a profile called “%1” already.").arg(name));
        return false;
    }
    const auto saved
        = m_saves.saveProfile(m_physics.resolvedProfiles(), m_physics.table(), name.simplified().toStdString());
    if (!saved)
        m_notices.report(words(saved.error()));
    reload();
    return saved.has_value();
}

void Profiles::use(int index)
{
    const Entry &entry = m_entries.at(static_cast<std::size_t>(index));
    if (const auto chosen = m_physics.choose(entry.profiles); !chosen)
        m_notices.report(tr("“%1” cannot be used: %2. It is kept.").arg(entry.name, words(chosen.error())));
}

void Profiles::remove(int index)
{
    const Entry entry = m_entries.at(static_cast<std::size_t>(index));
    if (QFile::moveToTrash(entry.path) || QFile::rename(entry.path, entry.path + ".removed"))
        m_notices.remark(tr("“%1” was removed.").arg(entry.name));
    else
        m_notices.report(tr("%1 could not be removed.").arg(entry.path));
    reload();
}

Result<void> Profiles::import(const ProfileSet &profiles, const QString &name)
{
    return m_physics.choose(profiles).map([&] {
        QString unused = name;
        for (int count = 2; names().contains(unused); ++count)
            unused = QStringLiteral("%1 (%2)").arg(name, QString::number(count));
        if (current() < 0)
            keep(unused);
    });
}

} // namespace baize::ui
