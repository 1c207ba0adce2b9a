#pragma once

#include "downcast.h"
#include "gathering.h"

namespace baize {

/// Gathers the balls that a collision can reach, and has the cluster model resolve them as one impact.
class Cluster {
public:
    /// The resolver, and then the shot, must outlive the run.
    void start(const Resolver &resolver);
    void reset(const Shot &shot)
    {
        m_shot = &shot;
        m_members.reset(shot.balls.size());
        m_allowance = wholeImpacts * shot.balls.size();
    }

    /// Whether the model follows balls into cushions.
    [[nodiscard]] bool takesCushions() const { return m_cushioned != nullptr; }

    /// Appends the changes and pairs to `outcome`. Returns false, having appended nothing, when the collision
    /// presses on no third ball and so is an ordinary one.
    bool resolve(const Schedule &schedule, const Schedule::Next &collision, double reach, Outcome &outcome);

    /// The same for a ball that meets a cushion, whose change is then the first. It also appends the touches of other
    /// cushions. It returns false when no other ball is pressed before this one is out of the rubber.
    bool resolveAtCushion(const Schedule &schedule, const Schedule::Next &hit, const Ball &ball, Outcome &outcome)
    {
        return m_cushioned && gatherAtCushion(schedule, hit, ball) && pressCushions(hit, outcome);
    }

private:
    // A hit on a great pack is followed by a swarm of lesser impacts, and each could reach all of it. So that time goes
    // as the events and not as their square, a shot may gather all its balls only so many times over. After that an
    // impact takes in only its nearest balls, and later events carry it further. No game has that many.
    static constexpr std::size_t wholeImpacts = 10;
    static constexpr std::size_t nearestBalls = 32;

    void spendAllowance();
    void takeAnswer();
    void partPressedLinks();
    void record(Outcome &outcome);
    [[nodiscard]] bool gatherAtCushion(const Schedule &schedule, const Schedule::Next &hit, const Ball &ball);
    [[nodiscard]] bool pressCushions(const Schedule::Next &hit, Outcome &outcome);
    void forgetUnreachedLinks();

    const Shot *m_shot = nullptr;
    const Resolver *m_resolver = nullptr;
    const CushionedClusterModel *m_cushioned = nullptr;
    Downcast<CushionedClusterModel> m_asCushioned;
    std::size_t m_allowance = 0; ///< how many more balls may join impacts beyond their nearest
    Gathering m_members;
    std::vector<Vec3> m_pushes;
};

} // namespace baize
