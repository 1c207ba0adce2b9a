#include "shot_clock.h"

namespace baize::ui {

ShotClock::ShotClock(MatchController &match, const TableState &table, const Navigator &navigator, Notices &notices)
    : m_match(match)
    , m_table(table)
    , m_navigator(navigator)

    , m_notices(notices)
{
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &ShotClock::tick);
    connect(&table, &TableState::arrived, this, [this] {
        m_secondsLeft = m_table.setup().rules.shotClock;
        m_timer.stop();
    });
    connect(&table, &TableState::changed, this, &ShotClock::follow);
    connect(&navigator, &Navigator::pageOpenChanged, this, &ShotClock::follow);
}

int ShotClock::secondsLeft() const
{
    return m_table.canStroke() && isTimed(m_table.setup(), m_table.standing()) ? m_secondsLeft : -1;
}

void ShotClock::follow()
{
    if (secondsLeft() < 0 || m_navigator.isPageOpen())
        m_timer.stop();
    else if (!isRunning())
        m_timer.start();
    emit changed();
}

void ShotClock::tick()
{
    if (--m_secondsLeft <= 0)
        std::ignore = m_match.act(Seat::people(m_table.setup()), action::TimeOut());
    else if (m_secondsLeft == warningAt)
        m_notices.remark(tr("Ten seconds."));
    emit changed();
}

} // namespace baize::ui
