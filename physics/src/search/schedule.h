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
        std::size_t partner = 0; ///< of a collision
        int feature = -1;
    };

    void start(const Shot &shot, const Constants &constants, bool isSolid);

    /// After start(), puts the balls on a cloth that is not level. The model must outlive the run. From then on, this
    /// and redirect() throw ModelFault if it fails.
    void layCloth(const Named<ClothModel> &cloth);
    [[nodiscard]] bool isLevel() const { return m_cloth == nullptr; }

    /// The earliest event of all; its time is `never` if none comes before `limit`.
    [[nodiscard]] Next next(double limit)
    {
        for (;;) {
            const auto [time, ball] = m_queue.earliest();
            if (time >= limit)
                return {};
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

    /// Of a ball in play that has stopped, and the state of any other.
    [[nodiscard]] BallState finalStateOf(std::size_t ball, double time) const
    {
        const Track &track = m_tracks[ball];
        const BallState &state = track.leg.ball.state;
        if (!isInPlay(state.motion))
            return ballAt(ball, time).state;
        return {.position = track.isMoving ? track.leg.path().positionAt(time - track.start) : state.position};
    }

    /// Sets the balls of an event, of which there is at least one, on their new ways.
    void redirect(const Event &event, std::span<const BallChange> changes);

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
        /// Its radius, or in the air NaN, so that two balls with equal ones can be followed in plan.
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
        [[nodiscard]] PlanPath planAt(double time) const { return plan.after(time - start); }
    };

    [[nodiscard]] static double meetInSpace(const Track &one, const Track &other, double now, double limit);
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
    std::vector<Track> m_tracks;
    EventQueue m_queue;
    Neighbours m_neighbours;
};

} // namespace baize
