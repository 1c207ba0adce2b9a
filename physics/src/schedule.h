#pragma once

#include "boundary.h"
#include "event_queue.h"
#include "neighbours.h"

namespace baize {

/// Follows every ball and finds what happens next. It knows the laws of motion, and no model.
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

    /// The earliest event of all; its time is `never` if none comes before `limit`.
    [[nodiscard]] Next next(double limit);

    [[nodiscard]] Ball ballAt(std::size_t ball, double time) const
    {
        const Track &track = m_tracks[ball];
        return {track.leg.stateAt(time - track.start), track.leg.ball.params};
    }

    /// Sets the balls of an event on their new ways.
    void redirect(const Event &event, std::span<const BallChange> changes);

    /// Calls `visit(ball)` for at least every ball whose surface is now within `distance` of the point.
    template <class Visitor> void forEachNear(const Vec3 &point, double distance, const Visitor &visit) const
    {
        m_neighbours.forEachMeeting(Box::around(point, distance), visit);
    }

private:
    struct Track {
        Leg leg;
        double start = 0;
        std::uint32_t version = 0;
        int sparedPocket = -1;

        BoundaryHit own;         ///< its next event if no ball is in the way
        bool looksAgain = false; ///< `own` is only the end of its stride
        Box swept;               ///< until `own`

        bool collides = false; ///< with `partner`, before `own`
        std::size_t partner = 0;
        std::uint32_t partnerVersion = 0;

        [[nodiscard]] PlanPath planAt(double time) const { return leg.path().plan().after(time - start); }
        [[nodiscard]] bool isAirborne() const { return leg.ball.state.motion == Motion::Airborne; }

        [[nodiscard]] bool isMoving() const
        {
            const Motion motion = leg.ball.state.motion;
            return motion == Motion::Sliding || motion == Motion::Rolling || motion == Motion::Airborne;
        }
    };

    [[nodiscard]] static double meetInSpace(const Track &one, const Track &other, double now, double limit);
    void foreseeAlone(std::size_t ball, double now);
    void foreseeCollision(std::size_t ball, double now);

    const Boundary *m_boundary = nullptr;
    const Constants *m_constants = nullptr;
    bool m_isSolid = false;
    std::vector<Track> m_tracks;
    EventQueue m_queue;
    Neighbours m_neighbours;
};

} // namespace baize
