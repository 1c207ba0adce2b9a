#pragma once

#include "table_state.h"
#include "ui/kit/navigator.h"
#include "ui/kit/notices.h"

#include <QTimer>

namespace baize::ui {

/// Shows the match's shot clock, and claims the foul when it runs out. It has the referee stop the clock while the
/// player cannot shoot, which is under a page and during a replay. A server's clock it only shows.
class ShotClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed FINAL)
    Q_PROPERTY(bool isShort READ isShort NOTIFY changed FINAL)

public:
    ShotClock(MatchController &match, const TableState &table, const Navigator &navigator, Notices &notices);

    /// The count is negative when nobody is being timed.
    [[nodiscard]] int secondsLeft() const;
    [[nodiscard]] bool isShort() const { return secondsLeft() <= warningAt; }
    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }

    /// Reads the clock again. A timer calls this whenever the seconds that are shown should change.
    void tick();

signals:
    void changed();

private:
    static constexpr int warningAt = 10; // s, as a referee calls it

    void follow();

    MatchController &m_match;
    const TableState &m_table;
    const Navigator &m_navigator;
    Notices &m_notices;
    QTimer m_timer;
};

} // namespace baize::ui
