#include "shot_clock.h"

namespace baize::ui {

ShotClock::ShotClock(MatchController &match, const TableState &table, const Navigator &navigator, Notices &notices)
    : m_match(match)
    , m_table(table)
    , m_navigator(navigator)
    , m_notices(notices)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &ShotClock::tick);
    connect(&table, &TableState::changed, this, &ShotClock::follow);
    connect(&navigator, &Navigator::pageOpenChanged, this, &ShotClock::follow);
}

int ShotClock::secondsLeft() const
{
    const Snapshot &now = *m_table.snapshot();
    const bool isOnline = now.setup().isOnline();
    const bool isShown = m_table.canStroke() || (isOnline && m_table.phase() == TableState::Waiting);
    if (!isShown || !now.isOnTheClock() || (isOnline && !now.clock.runningSince))
        return -1;
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(now.clock.leftAt(m_match.now())).count());
}

void ShotClock::follow()
{
    const SnapshotPtr now = m_table.snapshot();
    const bool isServers = now->setup().isOnline();
    const bool shouldRun = isServers ? secondsLeft() > 0 : secondsLeft() >= 0 && !m_navigator.isPageOpen();
    m_timer.stop();
    // A newer snapshot than the table's is on its way here, and will be followed then.
    if (now->isOnTheClock() && now == m_match.snapshot()) {
        if (!isServers && shouldRun != now->clock.runningSince.has_value())
            std::ignore = m_match.act(Seat::people(now->setup()), action::RunClock{shouldRun});
        else if (shouldRun)
            m_timer.start((now->clock.leftAt(m_match.now()) - Time(1)) % std::chrono::seconds(1) + Time(1));
    }
    emit changed();
}

void ShotClock::tick()
{
    if (secondsLeft() == 0 && !m_table.setup().isOnline())
        std::ignore = m_match.act(Seat::people(m_table.setup()), action::TimeOut());
    else if (secondsLeft() == warningAt && m_table.canStroke())
        m_notices.remark(m_table.canExtendClock() ? tr("Ten seconds. Press + for your extension.")
                                                  : tr("Ten seconds."));
    follow();
}

} // namespace baize::ui
