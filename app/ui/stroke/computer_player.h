#pragma once

#include "calls.h"
#include "play/computer.h"

namespace baize::ui {

/// The computer's seat at the window: it thinks off the UI thread, lines the cue up where the player can see it,
/// and strikes.
class ComputerPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isThinking READ isThinking NOTIFY changed FINAL)

public:
    ComputerPlayer(MatchController &match, const TableState &table, Aim &aim, Calls &calls, Notices &notices);

    [[nodiscard]] bool isThinking() const { return m_job.isBusy(); }

    /// Whether a model has failed, so that the computer is waiting for other physics or another position.
    [[nodiscard]] bool isStuck() const { return m_failedUnder == m_table.physics(); }

    /// Cuts short the lining up.
    void hurry();

signals:
    void changed();

private:
    void react();
    void think(Level level);
    void carryOut(const Decision &decision);
    void poseCue(const ai::Plan &from, const ai::Plan &to, double share);
    void giveUp(const Error &error);
    [[nodiscard]] Seat seat() const { return Seat::of(m_table.rack().turn); }

    MatchController &m_match;
    const TableState &m_table;
    Aim &m_aim;
    Calls &m_calls;
    Notices &m_notices;
    bool m_isActing = false;
    std::shared_ptr<const Physics> m_plannedUnder;
    std::shared_ptr<const Physics> m_failedUnder;
    std::optional<Decision> m_decision;
    ai::Plan m_startedFrom{Vec3::Zero(), {}};
    QVariantAnimation m_motion;
    BackgroundJob m_job;
};

} // namespace baize::ui
