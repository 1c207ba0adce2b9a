#include "opponent.h"

#include "ai/appraisal.h"
#include "game/angles.h"

namespace baize::ui {

Opponent::Opponent(Director &director)
    : m_director(director)
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this](const QVariant &share) {
        if (m_pose)
            m_pose(share.toDouble());
    });
    connect(&m_motion, &QVariantAnimation::finished, this, [this] { std::exchange(m_then, nullptr)(); });
    connect(&director, &Director::phaseChanged, this, &Opponent::react);
    // Whatever it was doing was for another table.
    for (const auto signal : {&Director::stepped, &Director::begun}) {
        connect(&director, signal, this, [this] {
            m_isActing = false;
            react();
        });
    }
}

void Opponent::react()
{
    const bool isUp = m_director.phase() == Director::Waiting;
    if (isUp && m_isActing)
        return;
    m_isActing = isUp;
    m_job.cancel();
    m_motion.stop();
    m_pose = nullptr;
    if (isUp)
        think(m_director.session().computerUp().value_or(Level::Pro));
    emit changed();
}

void Opponent::think(Level level)
{
    const Session &session = m_director.session();
    const ai::Skill &skill = ai::skillOf(level);
    if (!session.awaitsShot()) {
        // Long enough to read the ruling that gave it the choice.
        pause(2200, [this, option = ai::bestOption(session.setup(), session.standing().verdict, skill)] {
            m_director.takeOption(option);
        });
        return;
    }
    m_job.start([this, &skill, setup = session.setup(), rack = session.standing().rack(),
                 physics = m_director.physics(), seed = (session.setup().seed << 16U) + session.file().cursor](
                    const std::atomic<bool> &isCancelled) -> LatestJob::Finish {
        Random random(seed);
        const ai::Plan plan = ai::chooseShot(setup, rack, physics->resolver, skill, random(), isCancelled).plan;
        const Stroke executed = skill.execute(plan.strike.stroke, setup.table->ball.radius, random);
        return [this, plan, executed] { lineUp(plan, executed); };
    });
}

void Opponent::lineUp(const ai::Plan &plan, const Stroke &executed)
{
    const Director::Parts &parts = m_director.parts();
    const Stroke from = parts.aim.strike(m_director.physics()->resolver).stroke;
    const Vec3 start = m_director.session().layout().position(plan.strike.ball);
    // It turns the cue, then holds still for a moment, as a player does.
    m_pose = [this, plan, from, start](double share) {
        const double eased = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(std::min(share / 0.7, 1.0));
        const Stroke &to = plan.strike.stroke;
        const double turn = std::remainder(from.direction - to.direction, 360 * degree);
        m_director.lineUp({plan.place + (1 - eased) * (start - plan.place),
                           {plan.strike.ball,
                            {std::lerp(from.speed, to.speed, eased), to.direction + (1 - eased) * turn, 0,
                             eased * to.side, eased * to.height}},
                           plan.call});
    };
    pause(1500, [this, plan, executed] { m_director.play(Strike{plan.strike.ball, executed}, plan.call); });
    emit changed();
}

void Opponent::pause(int milliseconds, std::function<void()> then)
{
    m_then = std::move(then);
    m_motion.setDuration(milliseconds);
    m_motion.start();
}

void Opponent::hurry()
{
    if (m_motion.state() == QAbstractAnimation::Running)
        m_motion.setCurrentTime(m_motion.duration());
}

} // namespace baize::ui
