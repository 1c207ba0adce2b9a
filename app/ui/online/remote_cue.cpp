#include "remote_cue.h"

#include "table/angles.h"

namespace baize::ui {

RemoteCue::RemoteCue(OnlineTable &online, MatchController &match, const TableState &table, Aim &aim, Calls &calls)
    : m_online(online)
    , m_match(match)
    , m_table(table)
    , m_aim(aim)
    , m_calls(calls)
{
    constexpr int gap = 100; // ms between messages; the cue glides from one to the next in the same time

    m_gap.setSingleShot(true);
    m_gap.setInterval(gap);
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setDuration(gap);
    connect(&m_gap, &QTimer::timeout, this, &RemoteCue::send);
    connect(&m_motion, &QVariantAnimation::valueChanged, this,
            [this](const QVariant &share) { pose(share.toDouble()); });
    connect(&aim, &Aim::changed, this, &RemoteCue::sendSoon);
    connect(&calls, &Calls::changed, this, &RemoteCue::sendSoon);
    // Somebody may have come who has not seen the cue.
    connect(&online, &OnlineTable::changed, this, [this] {
        m_sent = nullptr;
        sendSoon();
    });
    connect(&table, &TableState::arrived, this, [this] {
        m_motion.stop();
        m_sent = nullptr;
        if (m_latest)
            QMetaObject::invokeMethod(this, [this, lineUp = *m_latest] { take(lineUp); }, Qt::QueuedConnection);
    });
    connect(&online, &OnlineTable::sessionChanged, this, [this] {
        m_latest.reset();
        if (const online::Session *session = m_online.session())
            connect(session, &online::Session::linedUp, this, &RemoteCue::take);
    });
}

void RemoteCue::sendSoon()
{
    if (m_online.session() && m_table.canStroke() && !m_gap.isActive())
        m_gap.start();
}

void RemoteCue::send()
{
    if (!m_online.session() || !m_table.canStroke())
        return;
    Json action = actionToJson(action::Shoot{m_aim.strike().stroke, m_calls.call()}, *m_table.snapshot()).value();
    if (std::exchange(m_sent, action) != action)
        m_online.session()->lineUp(m_online.shownStep(), std::move(action));
}

bool RemoteCue::isOthersShot() const
{
    return m_online.session() && m_table.phase() == TableState::Waiting && m_table.standing().awaitsShot();
}

void RemoteCue::take(const online::LineUp &lineUp)
{
    m_latest = lineUp;
    if (!isOthersShot() || lineUp.after != m_online.shownStep())
        return;
    const auto shoot = attempt([&] { return online::readLineUp(Node(lineUp.action), *m_table.snapshot()); });
    if (!shoot)
        return;
    m_motion.stop();
    m_from = m_aim.strike().stroke;
    m_fromPlace = m_table.layout().position(m_table.turn().cueBall);
    m_to = *shoot;
    m_motion.start();
}

void RemoteCue::pose(double share)
{
    if (!isOthersShot() || !m_to.stroke)
        return;
    if (m_to.place && flat(*m_to.place) != flat(m_fromPlace)) {
        const Vec3 place = m_fromPlace + share * (*m_to.place - m_fromPlace);
        std::ignore = m_match.act(Seat::of(m_table.rack().turn), action::Place{m_table.turn().cueBall, place});
    }
    const Stroke &to = *m_to.stroke;
    const double turn = std::remainder(m_from.direction - to.direction, 360 * degree);
    m_aim.restore({std::lerp(m_from.speed, to.speed, share), to.direction + (1 - share) * turn,
                   std::lerp(m_from.elevation, to.elevation, share), to.side, to.height, to.cue});
    m_calls.reset(m_to.call);
}

} // namespace baize::ui
