#pragma once

#include "physics_settings.h"
#include "play/match_controller.h"

namespace baize::ui {

/// Keeps the match on the player's physics. A shot from a file may bring its own, which holds until they go back to
/// theirs or choose another.
class MatchPhysics : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isFromFile READ isFromFile NOTIFY changed FINAL)

public:
    MatchPhysics(MatchController &match, PhysicsSettings &settings)
        : m_match(match)
        , m_settings(settings)
    {
        connect(&settings, &PhysicsSettings::chosen, this, &MatchPhysics::useMine);
        connect(&match, &MatchController::changed, this, [this] {
            m_settings.setTable(table());
            emit changed();
        });
    }

    [[nodiscard]] bool isFromFile() const { return m_match.snapshot()->physics != m_settings.physicsOn(table()); }
    Q_INVOKABLE void useMine() { m_match.setPhysics(m_settings.physicsOn(table())); }

signals:
    void changed();

private:
    [[nodiscard]] TableKind table() const { return m_match.snapshot()->layout().preset->kind; }

    MatchController &m_match;
    PhysicsSettings &m_settings;
};

} // namespace baize::ui
