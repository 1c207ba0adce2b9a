#include "leg.h"

#include <baize/physics/recorded_legs.h>

namespace baize {

void RecordedLegs::start(std::span<const Ball> balls, const Constants &constants, const Outcome &outcome)
{
    m_constants = &constants;
    m_outcome = &outcome;
    m_places.resize(balls.size());
    for (auto place = m_places.begin(); const Ball &ball : balls) {
        place->ball = ball;
        place->since = 0;
        place++->nextChange = none;
    }
    m_changes.resize(outcome.changes.size());
    for (std::size_t index = outcome.events.size(); index-- > 0;) {
        const Event &event = outcome.events[index];
        for (std::uint32_t change = event.firstChange; change < event.firstChange + event.changeCount; ++change) {
            std::uint32_t &next = m_places[outcome.changes[change].ball].nextChange;
            m_changes[change] = {event.time, next};
            next = change;
        }
    }
}

void RecordedLegs::pass(const Event &event)
{
    for (std::uint32_t change = event.firstChange; change < event.firstChange + event.changeCount; ++change) {
        Place &place = m_places[m_outcome->changes[change].ball];
        place.ball.state = m_outcome->changes[change].after;
        place.since = event.time;
        place.nextChange = m_changes[change].next;
    }
}

BallState RecordedLegs::stateAt(std::size_t ball, double time) const
{
    const auto &[start, since, nextChange] = m_places[ball];
    Ball moving = start;
    moving.state.motion = deriveMotion(start);
    Leg leg(moving, *m_constants);
    if (nextChange != none)
        leg.arriveAt(m_outcome->changes[nextChange].before, m_changes[nextChange].time - since);
    else if (m_outcome->end == End::Interrupted)
        leg.arriveAt(m_outcome->finalStates[ball], m_outcome->duration - since);
    return leg.stateAt(std::min(time - since, leg.duration));
}

} // namespace baize
