#pragma once

#include "gathering.h"

namespace baize {

/// Gathers the balls that a collision can reach, and has the cluster model resolve them as one impact.
class Cluster {
public:
    void reset(std::size_t balls)
    {
        m_members.reset(balls);
        m_allowance = wholeImpacts * balls;
    }

    /// Appends the changes and pairs to `outcome`. Returns false, having appended nothing, when the collision
    /// presses on no third ball and so is an ordinary one.
    bool resolve(const Schedule &schedule, const Schedule::Next &collision, double reach, const Resolver &resolver,
                 Outcome &outcome);

private:
    // A hit on a great pack is followed by a swarm of lesser impacts, and each could reach all of it. So that time goes
    // as the events and not as their square, a shot may gather all its balls only so many times over. After that an
    // impact takes in only its nearest balls, and later events carry it further. No game has that many.
    static constexpr std::size_t wholeImpacts = 10;
    static constexpr std::size_t nearestBalls = 32;

    void partPressedLinks();

    std::size_t m_allowance = 0; ///< how many more balls may join impacts beyond their nearest
    Gathering m_members;
    std::vector<Vec3> m_pushes;
};

} // namespace baize
