#include "cluster.h"

#include "guard.h"
#include "parting.h"

namespace baize {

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

    // Pushes from both sides can cancel, and the collision that began it all must not be found again.
    const Vec3 &normal = m_members.links.front().normal;
    if (contactVelocity(balls[0], balls[1], normal).closing > -partingSpeed / 10)
        part(balls[0], balls[1], normal);
}

bool Cluster::resolve(const Schedule &schedule, const Schedule::Next &collision, double reach, const Resolver &resolver,
                      Outcome &outcome)
{
    // The events in a pack go as the square of its size, and this one takes some seconds.
    constexpr std::size_t largestPack = 4000;

    m_members.gather(schedule, collision, reach, nearestBalls + m_allowance);
    std::vector<Ball> &balls = m_members.balls;
    std::vector<BallState> &states = m_members.states;
    if (balls.size() == 2)
        return false;
    if (balls.size() > largestPack) {
        throw ModelFault("cluster", resolver.cluster.id,
                         "would take " + std::to_string(balls.size())
                             + " touching balls in one impact, and the limit is " + std::to_string(largestPack)
                             + ": leave gaps between them, or use fewer");
    }
    m_allowance -= std::max(balls.size(), nearestBalls) - nearestBalls;

    const GuardedBallBall ballBall(resolver.ballBall);
    const GuardedFriction friction(resolver.ballFriction);
    guarded("cluster", resolver.cluster, [&](const ClusterModel &model) {
        const ClusterResult result{states, m_members.metAt};
        model.resolve({resolver.constants, ballBall, friction, balls, m_members.links}, result);
        return result;
    });
    m_members.metAt.front() = 0;
    m_members.notePressed(outcome.pairs);
    if (m_members.pressed.size() == 1) {
        outcome.pairs.pop_back();
        return false;
    }

    // From here `balls` holds the states after the impact, and `states` those before.
    for (std::size_t member = 0; member < balls.size(); ++member) {
        BallState &state = balls[member].state;
        std::swap(state, states[member]);
        state.position = states[member].position;
        state.motion = states[member].motion;
    }
    for (Ball &ball : balls)
        applyDimensionRule(ball, resolver);
    partPressedLinks();
    for (std::size_t member = 0; member < balls.size(); ++member) {
        settle(balls[member]);
        if (m_members.wasPressed[member])
            outcome.changes.push_back({m_members.indices[member], states[member], balls[member].state});
    }
    return true;
}

} // namespace baize
