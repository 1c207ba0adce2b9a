#pragma once

#include "physics_settings.h"

namespace baize::ui {

/// The player's named physics profiles.
class Profiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList names READ names NOTIFY changed FINAL)
    Q_PROPERTY(int current READ current NOTIFY changed FINAL)

public:
    struct Entry {
        QString name;
        QString path;
        ProfileSet profiles;
    };

    Profiles(PhysicsSettings &physics, Saves &saves, Notices &notices);

    [[nodiscard]] const std::vector<Entry> &entries() const { return m_entries; }
    [[nodiscard]] QStringList names() const;

    /// Returns the index of the profile that is the present physics, or -1.
    [[nodiscard]] int current() const;

    /// Keeps the present physics under a name that no other profile has.
    Q_INVOKABLE bool keep(const QString &name);
    Q_INVOKABLE void use(int index);

    /// Removes a profile. Its file goes to the desktop's trash or, failing that, is renamed.
    Q_INVOKABLE void remove(int index);

    /// Makes these profiles the present physics, and keeps them unless they are kept already.
    Result<void> import(const ProfileSet &profiles, const QString &name);

signals:
    void changed();

private:
    void reload();

    PhysicsSettings &m_physics;
    Saves &m_saves;
    Notices &m_notices;
    std::vector<Entry> m_entries;
};

} // namespace baize::ui
