#pragma once

#include "physics_settings.h"
#include "play/match_controller.h"

namespace baize::ui {

/// Passes the player's choice of physics on to the match, if the match may change its own. A saved match, or a shot
/// from a file, keeps its own physics until the player makes a choice.
class MatchPhysics : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool canUseMine READ canUseMine NOTIFY changed FINAL)

public:
    MatchPhysics(MatchController &match, PhysicsSettings &settings)
        : m_match(match)
        , m_settings(settings)
    {
        connect(&settings, &PhysicsSettings::chosen, this, &MatchPhysics::useMine);
        connect(&match, &MatchController::changed, this, [this](const SnapshotPtr &snapshot) {
            m_settings.setTable(table());
            if (snapshot->cause == Snapshot::Cause::MadeCasual)
                useMine();
            emit changed();
        });
    }

    /// Whether the next shot would be played under other physics than the player's, and they may change that.
    [[nodiscard]] bool canUseMine() const
    {
        const Snapshot &now = *m_match.snapshot();
        return now.physics != m_settings.physicsOn(table()) && now.phase != Snapshot::Phase::Over
               && now.may(Seat::both()).changePhysics;
    }

    /// Gives the match the player's own physics. A rated match refuses, as the settings page has already told the
    /// player.
    Q_INVOKABLE void useMine()
    {
        std::ignore = m_match.act(Seat::both(), action::ChangePhysics{m_settings.physicsOn(table())});
    }

signals:
    void changed();

private:
    [[nodiscard]] TableKind table() const { return m_match.snapshot()->layout().preset->kind; }

    MatchController &m_match;
    PhysicsSettings &m_settings;
};

} // namespace baize::ui
