#pragma once

#include <baize/physics/simulator.h>

namespace baize {

/// Walks forwards through a recorded shot, and says where any ball is on the leg that it has reached, whatever the
/// cloth. Unlike a Replay it copies nothing and works out no rotations, so a search can afford it.
class BAIZE_EXPORT RecordedLegs {
public:
    /// The constants and the outcome must outlive the walk.
    void start(std::span<const Ball> balls, const Constants &constants, const Outcome &outcome);

    /// Call it for each of the outcome's events in turn.
    void pass(const Event &event);

    /// `time` lies between the ball's last event that was passed and its next.
    [[nodiscard]] BallState stateAt(std::size_t ball, double time) const;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Place {
        Ball ball; ///< as of its last event
        double since = 0;
        std::uint32_t nextChange = none;
    };

    struct Change {
        double time = 0;
        std::uint32_t next = none; ///< of the same ball
    };

    const Constants *m_constants = nullptr;
    const Outcome *m_outcome = nullptr;
    std::vector<Place> m_places;   ///< by ball
    std::vector<Change> m_changes; ///< as in the outcome
};

} // namespace baize
