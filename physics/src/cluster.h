#pragma once

#include "schedule.h"

namespace baize {

/// Gathers the balls that a collision can reach, and has the cluster model resolve them as one impact.
class Cluster {
public:
    void reset(std::size_t balls) { m_memberOf.assign(balls, outside); }

    /// Appends the changes and pairs to `outcome`. Returns false, having appended nothing, when the collision
    /// presses on no third ball and so is an ordinary one.
    bool resolve(const Schedule &schedule, const Schedule::Next &collision, double reach, const Resolver &resolver,
                 Outcome &outcome);

private:
    static constexpr std::size_t outside = std::numeric_limits<std::size_t>::max();

    void gather(const Schedule &schedule, const Schedule::Next &collision, double reach);
    void join(std::size_t index, const Ball &ball);
    void link(std::size_t first, std::size_t second);
    void partPressedLinks();

    std::vector<std::size_t> m_memberOf; ///< by ball of the shot
    std::vector<std::size_t> m_indices;  ///< by member: its index in the shot
    std::vector<Ball> m_balls;
    std::vector<ClusterLink> m_links;
    std::vector<BallState> m_states;
    std::vector<double> m_metAt;
    std::vector<std::size_t> m_pressed; ///< links, in the order they met
    std::vector<bool> m_wasPressed;     ///< by member
    std::vector<Vec3> m_pushes;
};

} // namespace baize
