// The part of Cluster that deals with an impact which begins at a cushion.

#include "cluster.h"

#include "guard.h"
#include "parting.h"

#include <utility>

namespace baize {
namespace {

class GuardedRebounds final : public Rebounds {
public:
    GuardedRebounds(const Gathering &members, const TableGeometry &table, const Resolver &resolver)
        : m_members(members)
        , m_table(table)
        , m_resolver(resolver)
    {
    }

    [[nodiscard]] BallState off(std::size_t cushion, const Ball &ball) const override
    {
        return askCushion(m_resolver, m_table, m_members.touches.at(cushion), ball, m_members.cushions[cushion].normal);
    }

private:
    const Gathering &m_members;
    const TableGeometry &m_table;
    const Resolver &m_resolver;
};

} // namespace

bool Cluster::gatherAtCushion(const Schedule &schedule, const Schedule::Next &hit, const Ball &ball)
{
    const auto reachAt = [&](double speed) {
        return guarded("cluster", m_resolver->cluster,
                       [&](const auto &) { return m_cushioned->reachAtCushion(speed); });
    };
    const auto speedOf = [](const Ball &each) { return each.state.velocity.norm(); };

    const double ownSpeed = speedOf(ball);
    double reach = reachAt(ownSpeed);
    if (reach == 0 || !Gathering::reachesOthers(schedule, hit, ball, reach))
        return false;
    m_members.gather(schedule, hit, reach, nearestBalls + m_allowance);
    // Several balls can meet cushions at one instant, and the impact must be the same whichever is taken first.
    if (const double fastest = speedOf(std::ranges::max(m_members.balls, {}, speedOf)); fastest > ownSpeed) {
        reach = reachAt(fastest);
        m_members.gather(schedule, hit, reach, nearestBalls + m_allowance);
    }
    spendAllowance();
    m_members.linkCushions(Boundary::of(m_shot->table), reach);
    return true;
}

/// Two balls that were going to collide anyway, with no push from a cushion's ball, are left to meet in their own time.
/// This marks the members that do take part.
void Cluster::forgetUnreachedLinks()
{
    std::vector<bool> &isReached = m_members.wasPressed;
    isReached.assign(m_members.balls.size(), false);
    for (std::size_t index = 0; const CushionLink &link : m_members.cushions) {
        if (m_members.cushionMetAt[index++] == 0 && link.gap == 0)
            isReached[link.ball] = true;
    }
    for (bool hasSpread = true; std::exchange(hasSpread, false);) {
        for (std::size_t index = 0; const ClusterLink &link : m_members.links) {
            if (m_members.metAt[index++] >= 0 && isReached[link.first] != isReached[link.second])
                hasSpread = isReached[link.first] = isReached[link.second] = true;
        }
    }
    for (std::size_t index = 0; index < m_members.links.size(); ++index) {
        if (!isReached[m_members.links[index].first])
            m_members.metAt[index] = -1;
    }
}

[[gnu::noinline]] bool Cluster::pressCushions(const Schedule::Next &hit, Outcome &outcome)
{
    const Resolver &resolver = *m_resolver;
    Gathering &members = m_members;
    const CushionTouch first{hit.ball, hit.type, hit.feature};
    const auto own = static_cast<std::size_t>(std::ranges::find(members.touches, first) - members.touches.begin());
    if (own == members.touches.size())
        return false;

    const GuardedBallBall ballBall(resolver.ballBall);
    const GuardedFriction friction(resolver.ballFriction);
    const GuardedRebounds rebounds(members, m_shot->table.geometry(), resolver);
    guarded("cluster", resolver.cluster, [&](const ClusterModel &model) {
        const ClusterResult result{members.states, members.metAt, members.cushionMetAt};
        model.resolve(
            {resolver.constants, ballBall, friction, members.balls, members.links, members.cushions, &rebounds},
            result);
        return result;
    });
    if (members.cushionMetAt[own] != 0 || members.cushions[own].gap > 0)
        return false;
    forgetUnreachedLinks();
    const auto isAtOnce
        = [&](std::size_t index) { return members.cushionMetAt[index] == 0 && members.cushions[index].gap == 0; };
    bool isAlone = std::ranges::none_of(members.metAt, [](double time) { return time >= 0; });
    for (std::size_t index = 0; index < members.cushions.size(); ++index)
        isAlone = isAlone && (members.cushions[index].ball == 0 || !isAtOnce(index));
    if (isAlone)
        return false;

    members.notePressed(outcome.pairs);
    for (std::size_t index = 0; index < members.cushions.size(); ++index) {
        if (isAtOnce(index))
            members.wasPressed[members.cushions[index].ball] = true;
    }
    takeAnswer();
    for (std::size_t index = 0; index < members.cushions.size(); ++index) {
        const auto &[member, normal, gap] = members.cushions[index];
        if (members.cushionMetAt[index] < 0 || !members.wasPressed[member])
            continue;
        if (gap == 0)
            part(members.balls[member], normal);
        if (index != own)
            outcome.touches.push_back(members.touches[index]);
    }
    record(outcome);
    return true;
}

} // namespace baize
