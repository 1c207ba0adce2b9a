#pragma once

#include "table_state.h"
#include "ui/kit/navigator.h"
#include "ui/kit/notices.h"

namespace baize::ui {

/// Times the people at this window, in a match that has a shot clock. It stands still under a page and in a replay.
class ShotClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed FINAL)
    Q_PROPERTY(bool isShort READ isShort NOTIFY changed FINAL)

public:
    ShotClock(MatchController &match, const TableState &table, const Navigator &navigator, Notices &notices);

    /// Negative when nobody is being timed.
    [[nodiscard]] int secondsLeft() const;
    [[nodiscard]] bool isShort() const { return m_secondsLeft <= warningAt; }
    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }

    /// A second has passed.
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
    int m_secondsLeft = 0;
};

} // namespace baize::ui
