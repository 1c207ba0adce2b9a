#pragma once

#include "gathering.h"

namespace baize {

/// Gathers the balls that a collision can reach, and has the cluster model resolve them as one impact.
class Cluster {
public:
    void reset(std::size_t balls) { m_members.reset(balls); }

    /// Appends the changes and pairs to `outcome`. Returns false, having appended nothing, when the collision
    /// presses on no third ball and so is an ordinary one.
    bool resolve(const Schedule &schedule, const Schedule::Next &collision, double reach, const Resolver &resolver,
                 Outcome &outcome);

private:
    void partPressedLinks();

    Gathering m_members;
    std::vector<Vec3> m_pushes;
};

} // namespace baize
