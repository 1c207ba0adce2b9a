#pragma once

#include "event_queue.h"
#include "neighbours.h"
#include "table/boundary.h"

namespace baize {

/// Follows every ball and finds what happens next. It knows the laws of motion, and no model but the cloth.
///
/// A ball keeps its state as of its own last event, and one next event. A foreseen collision carries the
/// partner's version, so an event costs work only for the balls that it touched.
class Schedule {
public:
    struct Next {
        double time = never;
        EventType type = EventType::Transition;
        std::size_t ball = 0;
        std::size_t partner = 0; ///< of a collision; otherwise the ball itself
        int feature = -1;
    };

    void start(const Shot &shot, const Constants &constants, bool isSolid);

    /// After start(), puts the balls on a cloth that is not level. The model must outlive the run. From then on, this
    /// and redirect() throw ModelFault if it fails.
    void layCloth(const Named<ClothModel> &cloth);
    [[nodiscard]] bool isLevel() const { return m_cloth == nullptr; }

    /// The earliest event of all, or `other` if none comes before that.
    [[nodiscard]] Next nextBefore(const Next &other)
    {
        for (;;) {
            const auto [time, ball] = m_queue.earliest();
            if (time >= other.time)
                return other;
            const Track &track = m_tracks[ball];
            if (!track.collides && !track.looksAgain)
                return {time, track.own.type, ball, ball, track.own.feature};
            if (track.collides && m_tracks[track.partner].version == track.partnerVersion)
                return {time, EventType::BallBall, ball, track.partner, -1};
            lookAgain(ball, time);
        }
    }

    [[nodiscard]] Ball ballAt(std::size_t ball, double time) const
    {
        const Track &track = m_tracks[ball];
        return {track.leg.stateAt(time - track.start), track.leg.ball.params};
    }

    /// The ball's way from its last event.
    [[nodiscard]] Path pathOf(std::size_t ball) const { return m_tracks[ball].leg.path(); }

    /// Sets `state` to the ball's at the end of a run. With `isStopped`, one in play is stopped where it is.
    void takeFinalState(std::size_t ball, double time, bool isStopped, BallState &state) const
    {
        const Track &track = m_tracks[ball];
        const BallState &last = track.leg.ball.state;
        if (last.motion == Motion::Stationary)
            state = last;
        else if (isStopped && isInPlay(last.motion))
            state = {.position = positionAt(ball, time)};
        else
            state = track.leg.stateAt(time - track.start);
    }

    /// Sets the balls of an event, of which there is at least one, on their new ways. Call foresee() before asking for
    /// the next event; a run that stops here saves that work.
    void redirect(const Event &event, std::span<const BallChange> changes);
    void foresee(double now);

    /// Does both for a ball whose motion has changed with nothing touching it.
    void redirect(double time, std::size_t ball, const BallState &state);

    [[nodiscard]] Vec3 positionAt(std::size_t ball, double time) const
    {
        return pathOf(ball).positionAt(time - m_tracks[ball].start);
    }

    /// Whether a ball's surface is within `distance` of the point at this time.
    [[nodiscard]] bool isNear(std::size_t ball, double time, const Vec3 &point, double distance) const
    {
        const double limit = distance + m_tracks[ball].leg.ball.params.radius;
        return (positionAt(ball, time) - point).squaredNorm() < limit * limit;
    }

    /// Calls `visit(ball)` for at least every ball whose surface is now within `distance` of the point.
    template <class Visitor> void forEachNear(const Vec3 &point, double distance, const Visitor &visit) const
    {
        m_neighbours.forEachMeeting(Box::around(point, distance), visit);
    }

private:
    struct Track {
        Leg leg;
        PlanPath plan; ///< of the leg
        double start = 0;
        /// Its radius, or NaN off the cloth, so that two balls with equal ones can be followed in plan.
        double radiusOnCloth = 0;
        bool isMoving = false;
        std::uint32_t version = 0;
        int sparedPocket = -1;

        BoundaryHit own;         ///< its next event if no ball is in the way
        bool looksAgain = false; ///< `own` is only the end of its stride

        bool collides = false; ///< with `partner`, before `own`
        std::uint32_t partnerVersion = 0;
        std::size_t partner = 0;

        /// Sets out from the state in `leg`.
        void begin(double time, const Constants &constants);
        /// The same at time zero for a ball that has no motion, with no event of its own to come.
        void beginAtRest(const Ball &ball);
        [[nodiscard]] PlanPath planAt(double time) const { return plan.after(time - start); }
    };

    [[nodiscard]] static double meetInSpace(const Track &one, const Track &other, double now, double limit);
    void startAnyMotion(std::size_t ball, const Ball &given);
    void setOut(double time, std::size_t ball, const BallState &state, int sparedPocket);
    void followCloth(Track &track) const;
    /// For a ball whose partner has changed its way, or that has come to the end of its stride.
    void lookAgain(std::size_t ball, double now);
    // `path` is the ball's from `now`.
    void foreseeAlone(std::size_t ball, const PlanPath &path, double now);
    void foreseeAnyMotion(std::size_t ball, const PlanPath &path, double now);
    void foreseeCollision(std::size_t ball, const PlanPath &path, double now);

    const Boundary *m_boundary = nullptr;
    const Constants *m_constants = nullptr;
    const Named<ClothModel> *m_cloth = nullptr;
    bool m_isSolid = false;
    double m_usualRadius = 0; ///< of the balls that foreseeAlone() deals with itself; NaN in a crowd
    Box m_openCloth;          ///< for a ball of that radius
    std::vector<Track> m_tracks;
    std::vector<std::size_t> m_redirected; ///< by the last event
    EventQueue m_queue;
    Neighbours m_neighbours;
};

} // namespace baize
