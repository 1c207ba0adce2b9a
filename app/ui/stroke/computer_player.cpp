#include "computer_player.h"

#include "table/angles.h"

#include <QThread>

namespace baize::ui {

ComputerPlayer::ComputerPlayer(MatchController &match, const TableState &table, Aim &aim, Calls &calls,
                               Notices &notices)
    : m_match(match)
    , m_table(table)
    , m_aim(aim)
    , m_calls(calls)
    , m_notices(notices)
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this](const QVariant &share) {
        if (const auto plan = m_decision ? m_decision->plan : std::nullopt)
            poseCue(m_startedFrom, *plan, share.toDouble());
    });
    connect(&m_motion, &QVariantAnimation::finished, this, [this] {
        const auto decision = std::exchange(m_decision, std::nullopt);
        if (const auto done = decision ? m_match.act(seat(), decision->action) : Result<void>(); !done)
            giveUp(done.error());
    });
    connect(&match, &MatchController::failed, this, [this] {
        if (m_table.snapshot()->computerUp())
            m_failedUnder = m_plannedUnder;
    });
    connect(&table, &TableState::arrived, this, [this] {
        m_isActing = false;
        m_failedUnder.reset();
    });
    connect(&table, &TableState::changed, this, &ComputerPlayer::react);
}

/// A plan holds for one position under one physics.
void ComputerPlayer::react()
{
    const auto level = m_table.phase() == TableState::Waiting ? m_table.snapshot()->computerUp() : std::nullopt;
    if (level && m_isActing && m_plannedUnder == m_table.physics())
        return;
    m_isActing = level.has_value();
    m_job.cancel();
    m_decision.reset();
    m_motion.stop();
    if (level && !isStuck())
        think(*level);
    emit changed();
}

void ComputerPlayer::think(Level level)
{
    m_plannedUnder = m_table.physics();
    m_job.start(
        m_table.physics()->userPlugins,
        [level, snapshot = m_table.snapshot()](const std::atomic<bool> &isCancelled) {
            // One core is left for drawing.
            return decide(*snapshot, level, isCancelled, {.threads = QThread::idealThreadCount() - 1});
        },
        [this](const Result<Decision> &decision) {
            if (decision)
                carryOut(*decision);
            else
                giveUp(decision.error());
        });
}

void ComputerPlayer::carryOut(const Decision &decision)
{
    constexpr int liningUp = 1500;      // ms
    constexpr int readingRuling = 2200; // ms: the player needs to see why it has a choice

    const Strike strike = m_aim.strike();
    m_startedFrom = {m_table.layout().position(strike.ball), strike};
    m_decision = decision;
    m_motion.setDuration(decision.plan ? liningUp : readingRuling);
    m_motion.start();
    emit changed();
}

void ComputerPlayer::poseCue(const ai::Plan &from, const ai::Plan &to, double share)
{
    constexpr double turningShare = 0.7; // for the rest it holds still, as a player does

    const double eased = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(std::min(share / turningShare, 1.0));
    // A place on the way that has no room is passed over. The shot itself names the last one.
    if (from.place != to.place)
        std::ignore
            = m_match.act(seat(), action::Place{to.strike.ball, to.place + (1 - eased) * (from.place - to.place)});
    const Stroke &start = from.strike.stroke;
    const Stroke &end = to.strike.stroke;
    const double turn = std::remainder(start.direction - end.direction, 360 * degree);
    m_aim.restore({std::lerp(start.speed, end.speed, eased), end.direction + (1 - eased) * turn, eased * to.raise,
                   eased * end.side, eased * end.height, end.cue});
    m_calls.reset(to.call);
}

void ComputerPlayer::giveUp(const Error &error)
{
    m_failedUnder = m_plannedUnder;
    m_notices.report(tr("The computer cannot play: %1. Choose other physics in the settings.").arg(words(error)));
    emit changed();
}

void ComputerPlayer::hurry()
{
    if (m_motion.state() == QAbstractAnimation::Running)
        m_motion.setCurrentTime(m_motion.duration());
}

} // namespace baize::ui
