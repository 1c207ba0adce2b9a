#pragma once

#include "physics_settings.h"
#include "play/match_controller.h"
#include "setup/physics_changes.h"

namespace baize::ui {

/// Passes the player's choice of physics on to the match, if the match may change its own. A saved match, or a shot
/// from a file, keeps its own physics until the player makes a choice.
class MatchPhysics : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool canUseMine READ canUseMine NOTIFY changed FINAL)
    Q_PROPERTY(QString headline READ headline NOTIFY changed FINAL)
    Q_PROPERTY(QString changes READ changes NOTIFY changed FINAL)
    /// The key of the change that the settings page is to open at.
    Q_PROPERTY(QString sought MEMBER m_sought NOTIFY soughtChanged FINAL)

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
            findChanges();
            emit changed();
        });
        findChanges();
    }

    /// Says how the table's physics differs from the usual, in a few words. It is empty if it does not.
    [[nodiscard]] QString headline() const
    {
        if (m_changes.size() < 2)
            return changes();
        return tr("%1, and %n more", nullptr, static_cast<int>(m_changes.size()) - 1)
            .arg(toQt(m_changes.front().words));
    }
    [[nodiscard]] QString changes() const { return toQt(listOf(m_changes)); }

    /// Has the settings page open at the first change.
    Q_INVOKABLE void seekChange()
    {
        m_sought = m_changes.empty() || canUseMine() ? QString() : toQt(m_changes.front().key);
        emit soughtChanged();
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
    void soughtChanged();

private:
    [[nodiscard]] TableKind table() const { return m_match.snapshot()->layout().preset->kind; }

    void findChanges()
    {
        const std::pair now(m_match.snapshot()->physics, table());
        if (std::exchange(m_described, now) != now)
            m_changes = changesFromUsual(now.first->profile, now.second, m_settings.catalog());
    }

    MatchController &m_match;
    PhysicsSettings &m_settings;
    std::pair<std::shared_ptr<const Physics>, TableKind> m_described;
    std::vector<PhysicsChange> m_changes;
    QString m_sought;
};

} // namespace baize::ui
