#include "cluster.h"

#include "guard.h"
#include "parting.h"

namespace baize {
namespace {

/// Narrower gaps are the search's tolerance and the rounding of typed positions.
constexpr double frozenGap = 1e-8; // m

} // namespace

void Cluster::join(std::size_t index, const Ball &ball)
{
    m_memberOf[index] = m_balls.size();
    m_indices.push_back(index);
    m_balls.push_back(ball);
}

void Cluster::link(std::size_t first, std::size_t second)
{
    const auto [gap, normal] = separation(m_balls[second].state.position - m_balls[first].state.position,
                                          m_balls[first].params.radius + m_balls[second].params.radius);
    m_links.push_back({first, second, normal, gap < frozenGap ? 0 : gap});
}

void Cluster::gather(const Schedule &schedule, const Schedule::Next &collision, double reach)
{
    m_indices.clear();
    m_balls.clear();
    m_links.clear();
    join(collision.ball, schedule.ballAt(collision.ball, collision.time));
    join(collision.partner, schedule.ballAt(collision.partner, collision.time));
    link(0, 1);
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        const Vec3 centre = m_balls[member].state.position;
        const double within = m_balls[member].params.radius + std::max(reach, frozenGap);
        schedule.forEachNear(centre, within, [&](std::size_t index) {
            // Links to earlier members, and between the first two, are made already.
            if (m_memberOf[index] <= std::max<std::size_t>(member, 1))
                return;
            const Ball other = schedule.ballAt(index, collision.time);
            const double limit = within + other.params.radius;
            if ((other.state.position - centre).squaredNorm() >= limit * limit)
                return;
            if (m_memberOf[index] == outside)
                join(index, other);
            link(member, m_memberOf[index]);
        });
    }
    for (const std::size_t index : m_indices)
        m_memberOf[index] = outside;
}

void Cluster::partPressedLinks()
{
    // All at once, so that a symmetric impact stays symmetric.
    m_pushes.assign(m_balls.size(), Vec3::Zero());
    for (const std::size_t pressed : m_pressed) {
        const auto &[first, second, normal, gap] = m_links[pressed];
        if (gap > 0)
            continue;
        const Push push = partingPush(m_balls[first], m_balls[second], normal, partingSpeed);
        m_pushes[first] += push.first;
        m_pushes[second] += push.second;
    }
    for (std::size_t member = 0; member < m_balls.size(); ++member)
        m_balls[member].state.velocity += m_pushes[member];

    // Pushes from both sides can cancel, and the collision that began it all must not be found again.
    const Vec3 &normal = m_links.front().normal;
    if (contactVelocity(m_balls[0], m_balls[1], normal).closing > -partingSpeed / 10)
        part(m_balls[0], m_balls[1], normal);
}

bool Cluster::resolve(const Schedule &schedule, const Schedule::Next &collision, double reach, const Resolver &resolver,
                      Outcome &outcome)
{
    gather(schedule, collision, reach);
    if (m_balls.size() == 2)
        return false;

    m_states.clear();
    for (const Ball &ball : m_balls)
        m_states.push_back(ball.state);
    m_metAt.assign(m_links.size(), -1);
    const GuardedFriction friction(resolver.ballFriction);
    guarded("cluster", resolver.cluster, [&](const ClusterModel &model) {
        const ClusterResult result{m_states, m_metAt};
        model.resolve({resolver.constants, *resolver.ballBall.model, friction, m_balls, m_links}, result);
        return result;
    });

    m_metAt.front() = 0;
    m_pressed.clear();
    for (std::size_t index = 0; index < m_links.size(); ++index) {
        if (m_metAt[index] >= 0)
            m_pressed.push_back(index);
    }
    if (m_pressed.size() == 1)
        return false;
    std::ranges::sort(m_pressed, {}, [&](std::size_t index) { return std::pair(m_metAt[index], index); });
    m_wasPressed.assign(m_balls.size(), false);
    for (const std::size_t index : m_pressed) {
        const ClusterLink &pressed = m_links[index];
        outcome.pairs.push_back({m_indices[pressed.first], m_indices[pressed.second]});
        m_wasPressed[pressed.first] = m_wasPressed[pressed.second] = true;
    }

    // From here m_balls holds the states after the impact, and m_states those before.
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        BallState &state = m_balls[member].state;
        std::swap(state, m_states[member]);
        state.position = m_states[member].position;
    }
    for (Ball &ball : m_balls)
        applyDimensionRule(ball, resolver);
    partPressedLinks();
    for (std::size_t member = 0; member < m_balls.size(); ++member) {
        Ball &ball = m_balls[member];
        settle(ball);
        if (m_wasPressed[member])
            outcome.changes.push_back({m_indices[member], m_states[member], ball.state});
    }
    return true;
}

} // namespace baize
