#include "schedule.h"

#include "cloth.h"

namespace baize {

[[gnu::always_inline]] inline void Schedule::Track::begin(double time, const Constants &constants)
{
    const Motion motion = leg.ball.state.motion;
    leg.begin(constants);
    plan = leg.path().plan();
    start = time;
    const bool isOnCloth = isInPlay(motion) && motion != Motion::Airborne;
    radiusOnCloth = isOnCloth ? leg.ball.params.radius : std::numeric_limits<double>::quiet_NaN();
    isMoving = motion == Motion::Sliding || motion == Motion::Rolling || motion == Motion::Airborne;
}

[[gnu::always_inline]] inline void Schedule::Track::beginAtRest(const Ball &ball)
{
    leg.ball.state = {.position = ball.state.position};
    leg.ball.params = ball.params;
    leg.acceleration.setZero();
    leg.drag.setZero();
    leg.turning = leg.spinBraking = 0;
    leg.duration = never;
    plan = {ball.state.position.head<2>(), Vec2::Zero(), Vec2::Zero()};
    start = 0;
    radiusOnCloth = ball.params.radius;
    isMoving = false;
    own = {};
}

/// The usual cases, in a rack of balls: one that stays on the open cloth, or runs into a plain rail.
[[gnu::always_inline]] inline void Schedule::foreseeAlone(std::size_t ball, const PlanPath &path, double now)
{
    Track &track = m_tracks[ball];
    const double radius = track.radiusOnCloth;
    if (radius != m_usualRadius)
        return foreseeAnyMotion(ball, path, now);

    track.own = {now + track.leg.duration, EventType::Transition, -1};
    const double ahead = track.own.time - now;
    Box centres = track.isMoving ? Box::swept(path, ahead) : Box{path.position, path.position};
    if (!m_openCloth.holds(centres)) {
        const auto hit = m_boundary->plainRailHit(path, centres, m_openCloth, radius, ahead);
        if (!hit)
            return foreseeAnyMotion(ball, path, now);
        if (hit->time != never) {
            track.own = {now + hit->time, hit->type, hit->feature};
            centres = Box::swept(path, hit->time);
        }
    }
    m_neighbours.place(ball, centres.grown(radius + touchingGap));
}

[[gnu::flatten]] void Schedule::start(const Shot &shot, const Constants &constants, bool isSolid)
{
    m_isSolid = isSolid;
    m_boundary = &Boundary::of(shot.table);
    m_constants = &constants;
    m_cloth = nullptr;
    m_tracks.resize(shot.balls.size());
    double largestRadius = 0;
    for (const Ball &ball : shot.balls)
        largestRadius = std::max(largestRadius, ball.params.radius);
    const std::size_t count = shot.balls.size();
    m_queue.reset(count);
    m_neighbours.reset(count, m_boundary->extent(), largestRadius);

    m_usualRadius = m_neighbours.stride() == never ? largestRadius : std::numeric_limits<double>::quiet_NaN();
    m_openCloth = m_boundary->openCloth(largestRadius, false);

    bool isAllAtRest = true;
    Track *track = m_tracks.data();
    for (std::size_t ball = 0; const Ball &given : shot.balls) {
        const auto &[position, velocity, spin, motion] = given.state;
        const Box centre{position.head<2>(), position.head<2>()};
        track->looksAgain = false;
        track->sparedPocket = -1;
        if (motion == Motion::Stationary && position.z() == m_usualRadius && given.params.radius == m_usualRadius
            && (velocity.cwiseAbs() + spin.cwiseAbs()).sum() == 0 && m_openCloth.holds(centre)) {
            track->beginAtRest(given);
            m_neighbours.place(ball, centre.grown(m_usualRadius + touchingGap));
        } else {
            startAnyMotion(ball, given);
            isAllAtRest = isAllAtRest && track->own.time == never;
        }
        if (given.params.friction < 0)
            track->leg.ball.params.friction = constants.ballFriction;
        ++track;
        ++ball;
    }
    // A ball at rest need not look: whatever will hit it is about to.
    for (std::size_t ball = 0; ball < count && !isAllAtRest; ++ball) {
        if (m_tracks[ball].own.time != never)
            foreseeCollision(ball, m_tracks[ball].plan, 0);
    }
}

[[gnu::flatten, gnu::noinline]] void Schedule::startAnyMotion(std::size_t ball, const Ball &given)
{
    Track &track = m_tracks[ball];
    track.leg.ball = given;
    BallState &state = track.leg.ball.state;
    if (isInPlay(state.motion))
        settle(track.leg.ball);
    else
        state.velocity = state.spin = Vec3::Zero();
    track.begin(0, *m_constants);
    foreseeAlone(ball, track.plan, 0);
}

[[gnu::noinline]] void Schedule::followCloth(Track &track) const
{
    askCloth(*m_cloth, *m_constants, track.leg);
    track.plan = track.leg.path().plan();
}

void Schedule::layCloth(const Named<ClothModel> &cloth)
{
    m_cloth = &cloth;
    for (std::size_t ball = 0; Track & track : m_tracks) {
        if (track.own.time != never) {
            followCloth(track);
            foreseeAnyMotion(ball, track.plan, 0);
        }
        ++ball;
    }
    for (std::size_t ball = 0; ball < m_tracks.size(); ++ball) {
        if (m_tracks[ball].own.time != never)
            foreseeCollision(ball, m_tracks[ball].plan, 0);
    }
}

[[gnu::flatten, gnu::noinline]] void Schedule::lookAgain(std::size_t ball, double now)
{
    const Track &track = m_tracks[ball];
    const PlanPath path = track.planAt(now);
    if (!track.collides)
        foreseeAnyMotion(ball, path, now);
    foreseeCollision(ball, path, now);
}

void Schedule::setOut(double time, std::size_t ball, const BallState &state, int sparedPocket)
{
    Track &track = m_tracks[ball];
    track.leg.ball.state = state;
    track.begin(time, *m_constants);
    if (m_cloth) [[unlikely]]
        followCloth(track);
    track.sparedPocket = sparedPocket;
    ++track.version;
}

[[gnu::flatten]] void Schedule::redirect(double time, std::size_t ball, const BallState &state)
{
    setOut(time, ball, state, -1);
    foreseeAlone(ball, m_tracks[ball].plan, time);
    foreseeCollision(ball, m_tracks[ball].plan, time);
}

[[gnu::flatten]] void Schedule::redirect(const Event &event, std::span<const BallChange> changes)
{
    m_redirected.clear();
    for (const BallChange &change : changes) {
        setOut(event.time, change.ball, change.after, event.type == EventType::Pocket ? event.feature : -1);
        m_redirected.push_back(change.ball);
    }
}

[[gnu::flatten]] void Schedule::foresee(double now)
{
    // Each then looks only at those before it, which is enough for any two to find each other.
    for (const std::size_t ball : std::span(m_redirected).subspan(1))
        m_neighbours.remove(ball);
    for (const std::size_t ball : m_redirected) {
        const PlanPath &path = m_tracks[ball].plan;
        foreseeAlone(ball, path, now);
        foreseeCollision(ball, path, now);
    }
}

[[gnu::flatten, gnu::noinline]] void Schedule::foreseeAnyMotion(std::size_t ball, const PlanPath &path, double now)
{
    Track &track = m_tracks[ball];
    const Leg &leg = track.leg;
    const Motion motion = leg.ball.state.motion;
    const bool airborne = motion == Motion::Airborne;
    track.own = {track.start + leg.duration, airborne ? EventType::Table : EventType::Transition, -1};
    track.looksAgain = false;
    if (!isInPlay(motion)) {
        m_neighbours.remove(ball);
        return;
    }

    const bool isSolid = airborne && m_isSolid;
    if (isSolid) {
        track.own = m_boundary->endOfFlight(leg.path(), leg.ball.params.radius);
        track.own.time += track.start;
    }
    double ahead = track.own.time - now;
    if (m_neighbours.stride() != never && track.isMoving) {
        const double stride = timeToClose(m_neighbours.stride(), -path.velocity.norm(), -path.acceleration.norm());
        if (stride < ahead) {
            ahead = stride;
            track.own.time = now + stride;
            track.looksAgain = true;
        }
    }

    const double radius = leg.ball.params.radius;
    Box centres = track.isMoving ? Box::swept(path, ahead) : Box{path.position, path.position};
    if (const Box open = m_boundary->openCloth(radius, airborne); !open.holds(centres)) {
        auto hit = airborne ? std::nullopt : m_boundary->plainRailHit(path, centres, open, radius, ahead);
        if (!hit) {
            const Path full = now == track.start ? leg.path() : leg.path().after(now - track.start);
            hit = m_boundary->firstHit({full, radius, airborne, ahead, track.sparedPocket, isSolid});
        }
        if (hit->time != never) {
            track.own = {now + hit->time, hit->type, hit->feature};
            track.looksAgain = false;
            centres = Box::swept(path, hit->time);
        }
    }
    m_neighbours.place(ball, centres.grown(radius + touchingGap));
}

/// Kept out of line, so that the usual case on the cloth stays in registers.
[[gnu::noinline]] double Schedule::meetInSpace(const Track &one, const Track &other, double now, double limit)
{
    const Path relative = one.leg.path().after(now - one.start).relativeTo(other.leg.path().after(now - other.start));
    const double reach = one.leg.ball.params.radius + other.leg.ball.params.radius;
    return firstTouch(relative, 0, limit, [reach](const Vec3 &offset) { return separation(offset, reach); });
}

void Schedule::foreseeCollision(std::size_t ball, const PlanPath &path, double now)
{
    Track &track = m_tracks[ball];
    track.collides = false;
    double soonest = track.own.time;
    const double radius = track.radiusOnCloth;
    // A ball that has been driven into the slate bounces at once, so nothing can come before that.
    if (!isInPlay(track.leg.ball.state.motion) || soonest <= now)
        return m_queue.set(ball, soonest);

    m_neighbours.forEachMeeting(ball, [&](std::size_t index) {
        const Track &other = m_tracks[index];
        if (!other.isMoving && !track.isMoving)
            return;
        // Past the other's own event its path is unknown, and it will look for this ball then.
        const double limit = std::min(soonest, other.own.time) - now;
        double time = never;
        if (other.radiusOnCloth != radius) {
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
