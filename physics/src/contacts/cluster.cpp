#include "cluster.h"

#include "guard.h"
#include "parting.h"

namespace baize {

void Cluster::start(const Resolver &resolver)
{
    m_resolver = &resolver;
    m_cushioned = m_asCushioned(resolver.cluster.model.get());
    try {
        if (m_cushioned && m_cushioned->reachAtCushion(1) == 0)
            m_cushioned = nullptr;
    } catch (...) { // NOLINT(bugprone-empty-catch): it is asked again at the first cushion, and takes the blame there
    }
}

void Cluster::partPressedLinks()
{
    // All at once, so that a symmetric impact stays symmetric.
    std::vector<Ball> &balls = m_members.balls;
    m_pushes.assign(balls.size(), Vec3::Zero());
    for (const std::size_t pressed : m_members.pressed) {
        const auto &[first, second, normal, gap] = m_members.links[pressed];
        if (gap > 0)
            continue;
        const Push push = partingPush(balls[first], balls[second], normal, partingSpeed);
        m_pushes[first] += push.first;
        m_pushes[second] += push.second;
    }
    for (std::size_t member = 0; member < balls.size(); ++member)
        balls[member].state.velocity += m_pushes[member];
}

void Cluster::spendAllowance()
{
    // The events in a pack go as the square of its size, and this one takes some seconds.
    constexpr std::size_t largestPack = 4000;

    const std::size_t count = m_members.balls.size();
    if (count > largestPack) {
        throw ModelFault("cluster", m_resolver->cluster.id,
                         "would take " + std::to_string(count) + " touching balls in one impact, and the limit is "
                             + std::to_string(largestPack) + ": leave gaps between them, or use fewer");
    }
    m_allowance -= std::max(count, nearestBalls) - nearestBalls;
}

/// From here the members' `balls` hold the states after the impact, and `states` those before.
void Cluster::takeAnswer()
{
    for (std::size_t member = 0; Ball & ball : m_members.balls) {
        BallState &before = m_members.states[member++];
        std::swap(ball.state, before);
        ball.state.position = before.position;
        ball.state.motion = before.motion;
        applyDimensionRule(ball, *m_resolver);
    }
    partPressedLinks();
}

void Cluster::record(Outcome &outcome)
{
    for (std::size_t member = 0; member < m_members.balls.size(); ++member) {
        Ball &ball = m_members.balls[member];
        settle(ball);
        if (m_members.wasPressed[member])
            outcome.changes.push_back({m_members.indices[member], m_members.states[member], ball.state});
    }
}

[[gnu::noinline]] bool Cluster::resolve(const Schedule &schedule, const Schedule::Next &collision, double reach,
                                        Outcome &outcome)
{
    const Resolver &resolver = *m_resolver;
    m_members.gather(schedule, collision, reach, nearestBalls + m_allowance);
    std::vector<Ball> &balls = m_members.balls;
    if (balls.size() == 2)
        return false;
    spendAllowance();

    const GuardedBallBall ballBall(resolver.ballBall);
    const GuardedFriction friction(resolver.ballFriction);
    guarded("cluster", resolver.cluster, [&](const ClusterModel &model) {
        const ClusterResult result{m_members.states, m_members.metAt};
        model.resolve({resolver.constants, ballBall, friction, balls, m_members.links}, result);
        return result;
    });
    m_members.metAt.front() = 0;
    m_members.notePressed(outcome.pairs);
    if (m_members.pressed.size() == 1) {
        outcome.pairs.pop_back();
        return false;
    }

    takeAnswer();
    // Pushes from both sides can cancel, and the collision that began it all must not be found again.
    const Vec3 &normal = m_members.links.front().normal;
    if (contactVelocity(balls[0], balls[1], normal).closing > -partingSpeed / 10)
        part(balls[0], balls[1], normal);
    record(outcome);
    return true;
}

} // namespace baize
