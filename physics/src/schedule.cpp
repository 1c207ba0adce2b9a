#include "schedule.h"

namespace baize {

void Schedule::start(const Shot &shot, const Constants &constants, bool isSolid)
{
    m_isSolid = isSolid;
    m_boundary = &Boundary::of(shot.table);
    m_constants = &constants;
    m_tracks.resize(shot.balls.size());
    double largestRadius = 0;
    for (std::size_t ball = 0; ball < m_tracks.size(); ++ball) {
        Track &track = m_tracks[ball];
        track.start = 0;
        track.sparedPocket = -1;
        track.leg.ball = shot.balls[ball];
        auto &[state, params] = track.leg.ball;
        if (isInPlay(state.motion))
            settle(track.leg.ball);
        else
            state.velocity = state.spin = Vec3::Zero();
        if (params.friction < 0)
            params.friction = constants.ballFriction;
        track.leg.begin(constants);
        largestRadius = std::max(largestRadius, params.radius);
    }
    m_queue.reset(m_tracks.size());
    m_neighbours.reset(m_tracks.size(), m_boundary->extent(), largestRadius);
    for (std::size_t ball = 0; ball < m_tracks.size(); ++ball)
        foreseeAlone(ball, 0);
    // A ball at rest need not look: whatever will hit it is about to.
    for (std::size_t ball = 0; ball < m_tracks.size(); ++ball) {
        if (m_tracks[ball].own.time != never)
            foreseeCollision(ball, 0);
    }
}

Schedule::Next Schedule::next(double limit)
{
    for (;;) {
        const auto [time, ball] = m_queue.earliest();
        if (time >= limit)
            return {};
        const Track &track = m_tracks[ball];
        if (track.collides) {
            if (m_tracks[track.partner].version == track.partnerVersion)
                return {time, EventType::BallBall, ball, track.partner, -1};
        } else if (track.looksAgain) {
            foreseeAlone(ball, time);
        } else {
            return {time, track.own.type, ball, ball, track.own.feature};
        }
        foreseeCollision(ball, time);
    }
}

void Schedule::redirect(const Event &event, std::span<const BallChange> changes)
{
    for (const BallChange &change : changes) {
        Track &track = m_tracks[change.ball];
        track.leg.ball.state = change.after;
        track.leg.begin(*m_constants);
        track.start = event.time;
        track.sparedPocket = event.type == EventType::Pocket ? event.feature : -1;
        ++track.version;
        foreseeAlone(change.ball, event.time);
    }
    for (const BallChange &change : changes)
        foreseeCollision(change.ball, event.time);
}

[[gnu::flatten]] void Schedule::foreseeAlone(std::size_t ball, double now)
{
    Track &track = m_tracks[ball];
    const Leg &leg = track.leg;
    const Motion motion = leg.ball.state.motion;
    const bool airborne = motion == Motion::Airborne;
    track.own = {track.start + leg.duration, airborne ? EventType::Table : EventType::Transition, -1};
    track.looksAgain = false;
    if (!isInPlay(motion)) {
        track.swept = {};
        m_neighbours.place(ball, track.swept);
        return;
    }

    const bool isSolid = airborne && m_isSolid;
    if (isSolid) {
        track.own = m_boundary->endOfFlight(leg.path(), leg.ball.params.radius);
        track.own.time += track.start;
    }
    const PlanPath path = track.planAt(now);
    double ahead = track.own.time - now;
    if (m_neighbours.stride() != never && track.isMoving()) {
        const double stride = timeToClose(m_neighbours.stride(), -path.velocity.norm(), -path.acceleration.norm());
        if (stride < ahead) {
            ahead = stride;
            track.own.time = now + stride;
            track.looksAgain = true;
        }
    }

    const double radius = leg.ball.params.radius;
    Box centres = track.isMoving() ? Box::swept(path, ahead, 0) : Box::around(leg.ball.state.position, 0);
    if (!m_boundary->openCloth(radius, airborne).holds(centres)) {
        const Path full = now == track.start ? leg.path() : leg.path().after(now - track.start);
        if (const BoundaryHit hit = m_boundary->firstHit({full, radius, airborne, ahead, track.sparedPocket, isSolid});
            hit.time != never) {
            track.own = {now + hit.time, hit.type, hit.feature};
            track.looksAgain = false;
            centres = Box::swept(path, hit.time, 0);
        }
    }
    track.swept = centres.grown(radius + touchingGap);
    m_neighbours.place(ball, track.swept);
}

/// Kept out of line, so that the usual case on the cloth stays in registers.
[[gnu::noinline]] double Schedule::meetInSpace(const Track &one, const Track &other, double now, double limit)
{
    const Path relative = one.leg.path().after(now - one.start).relativeTo(other.leg.path().after(now - other.start));
    const double reach = one.leg.ball.params.radius + other.leg.ball.params.radius;
    return firstTouch(relative, 0, limit, [reach](const Vec3 &offset) { return separation(offset, reach); });
}

[[gnu::flatten]] void Schedule::foreseeCollision(std::size_t ball, double now)
{
    Track &track = m_tracks[ball];
    track.collides = false;
    double soonest = track.own.time;
    const PlanPath path = track.planAt(now);
    const double radius = track.leg.ball.params.radius;

    m_neighbours.forEachMeeting(track.swept, [&](std::size_t index) {
        const Track &other = m_tracks[index];
        if (index == ball || !(track.isMoving() || other.isMoving()))
            return;
        // Past the other's own event its path is unknown, and it will look for this ball then.
        const double limit = std::min(soonest, other.own.time) - now;
        double time = never;
        if (other.leg.ball.params.radius != radius || track.isAirborne() || other.isAirborne()) {
            time = meetInSpace(track, other, now, limit);
        } else if (const PlanPath relative = path.relativeTo(other.planAt(now));
                   !surelyMisses(relative, limit, 2 * radius + touchingGap)) {
            time = firstTouch(relative, 0, limit,
                              [radius](const Vec2 &offset) { return separation(offset, 2 * radius); });
        }
        if (time != never) {
            soonest = now + time;
            track.collides = true;
            track.partner = index;
            track.partnerVersion = other.version;
        }
    });
    m_queue.set(ball, soonest);
}

} // namespace baize
