#pragma once

#include "server/audience.h"
#include "thinker.h"

namespace baize::server {

/// The computer in seat 1 of one match. It thinks while the balls roll, shows its cue, and then is ready to act.
class ComputerSeat {
public:
    ComputerSeat(Thinker &thinker, const Audience &audience);

    /// Moves its turn on, and returns its action once that is due. It waits while its opponent is away.
    [[nodiscard]] std::optional<Action> advance(const Sitting &sitting, Time now);

    /// Call this when the referee has refused that action. The computer then gives up the rack.
    void giveUp();

private:
    struct Plan {
        std::size_t step;
        int failures = 0;
        bool isThinking = false;
        std::optional<Action> action = {};
        std::optional<Time> dueAt = {};
    };

    void think(const Sitting &sitting, Level level);

    Thinker &m_thinker;
    const Audience &m_audience;
    std::shared_ptr<Plan> m_plan; ///< a thought that is still waiting when this has gone is skipped
};

} // namespace baize::server
