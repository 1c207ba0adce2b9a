#include "cueing.h"

#include "guard.h"
#include "parting.h"

namespace baize {

void Cueing::start(const Shot &shot, const Resolver &resolver)
{
    m_shot = &shot;
    m_resolver = &resolver;
    m_model = shot.strike ? m_asStroke(resolver.cueStrike.model.get()) : nullptr;
    if (m_model)
        m_members.reset(shot.balls.size());
    m_hits = 0;
    m_stopsAt = 0;
    m_catchesUpAt = never;
}

Path Cueing::tipAt(double time) const
{
    return Path{m_tip.position, m_tip.velocity, m_tip.velocity / (m_hitAt - m_stopsAt)}.after(time - m_hitAt);
}

void Cueing::strike(const Schedule &schedule, const Schedule::Next &hit, Outcome &outcome)
{
    // A ball that is wedged could be hit without end, and by then the stroke is long since a foul.
    constexpr int mostHits = 4;

    const Resolver &resolver = *m_resolver;
    const Stroke &stroke = m_shot->strike->stroke;
    const double reach
        = guarded("cue_strike", resolver.cueStrike, [&](const auto &) { return m_model->reach(stroke); });
    m_members.gather(schedule, hit, reach);
    m_members.linkCushions(Boundary::of(m_shot->table), reach);

    FollowThrough caughtUp;
    if (m_hits > 0) {
        const Path tip = tipAt(hit.time);
        caughtUp = {tip.position, tip.velocity, m_tip.radius, tip.velocity.norm() * (m_stopsAt - hit.time) / 2};
    }
    m_tip = {};
    const GuardedBallBall ballBall(resolver.ballBall);
    const GuardedFriction friction(resolver.ballFriction);
    guarded("cue_strike", resolver.cueStrike, [&](const auto &) {
        const StrokeResult result{m_members.states, m_members.metAt, m_members.cushionMetAt, m_tip};
        m_model->resolve({resolver.constants, stroke, ballBall, friction, m_members.balls, m_members.links,
                          m_members.cushions, m_hits > 0 ? &caughtUp : nullptr},
                         result);
        return result;
    });

    m_members.notePressed(outcome.pairs);
    m_members.wasPressed.front() = true;
    for (std::size_t link = 0; link < m_members.cushions.size(); ++link) {
        if (m_members.cushionMetAt[link] >= 0 && m_members.wasPressed[m_members.cushions[link].ball])
            outcome.touches.push_back(m_members.touches[link]);
    }
    for (std::size_t member = 0; member < m_members.balls.size(); ++member) {
        if (!m_members.wasPressed[member])
            continue;
        Ball ball = m_members.balls[member];
        accept(ball, m_members.states[member], resolver);
        settle(ball);
        outcome.changes.push_back({m_members.indices[member], m_members.balls[member].state, ball.state});
    }

    const double speed = m_tip.velocity.norm();
    const bool goesOn = ++m_hits < mostHits && speed > leastSpeed;
    m_hitAt = hit.time;
    m_stopsAt = hit.time + (goesOn ? 2 * m_tip.travel / speed : 0);
    m_catchesUpAt = never;
}

/// A hit leaves the balls where they were, so two that met in it may meet again before it would really have ended.
/// The model has already judged that contact.
bool Cueing::isEcho(const Event &event, std::span<const BallChange> changes) const
{
    const auto wasPressed = [&](const BallChange &change) {
        const auto member = std::ranges::find(m_members.indices, change.ball);
        return member != m_members.indices.end()
               && m_members.wasPressed[static_cast<std::size_t>(member - m_members.indices.begin())];
    };
    return event.time < m_hitAt + m_tip.contactTime && changes.size() > 1 && std::ranges::all_of(changes, wasPressed);
}

void Cueing::lookForBall(const Schedule &schedule, const Event &event, std::span<const BallChange> changes)
{
    constexpr double goneBy = -1e-6; // m

    // A shaft that slides past a spinning ball, as in any massé, is no second hit. Something must check the ball.
    const std::size_t ball = m_shot->strike->ball;
    if (std::ranges::count(changes, ball, &BallChange::ball) == 0)
        return;
    const bool isContact
        = event.type != EventType::Strike && event.type != EventType::Table && event.type != EventType::Transition;
    m_tip.isChecked = m_tip.isChecked || (isContact && !isEcho(event, changes));
    m_catchesUpAt = never;
    const Ball now = schedule.ballAt(ball, event.time);
    if (!m_tip.isChecked || !isInPlay(now.state.motion))
        return;
    const Path relative = schedule.pathOf(ball).relativeTo(tipAt(event.time));
    const auto tip = [reach = now.params.radius + m_tip.radius](const Vec3 &way) { return separation(way, reach); };
    if (tip(relative.position).gap > goneBy)
        m_catchesUpAt = event.time + firstTouch(relative, 0, m_stopsAt - event.time, tip);
}

} // namespace baize
