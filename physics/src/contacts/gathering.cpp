#include "gathering.h"

namespace baize {
namespace {

/// Narrower gaps are the search's tolerance and the rounding of typed positions.
constexpr double frozenGap = 1e-8; // m

} // namespace

void Gathering::join(std::size_t index, const Ball &ball)
{
    m_memberOf[index] = balls.size();
    indices.push_back(index);
    balls.push_back(ball);
    states.push_back(ball.state);
}

void Gathering::link(std::size_t first, std::size_t second)
{
    const auto [gap, normal] = separation(balls[second].state.position - balls[first].state.position,
                                          balls[first].params.radius + balls[second].params.radius);
    links.push_back({first, second, normal, gap < frozenGap ? 0 : gap});
    metAt.push_back(-1);
}

[[gnu::flatten]] bool Gathering::reachesOthers(const Schedule &schedule, const Schedule::Next &event, const Ball &ball,
                                               double reach)
{
    const double within = ball.params.radius + std::max(reach, frozenGap);
    bool isFound = false;
    schedule.forEachNear(ball.state.position, within, [&](std::size_t index) {
        if (index != event.ball && index != event.partner)
            isFound = isFound || schedule.isNear(index, event.time, ball.state.position, within);
    });
    return isFound;
}

[[gnu::noinline]] void Gathering::gather(const Schedule &schedule, const Schedule::Next &event, double reach,
                                         std::size_t most)
{
    indices.clear();
    balls.clear();
    links.clear();
    states.clear();
    metAt.clear();
    join(event.ball, schedule.ballAt(event.ball, event.time));
    if (event.type == EventType::BallBall) {
        join(event.partner, schedule.ballAt(event.partner, event.time));
        link(0, 1);
    }
    const std::size_t lastSeed = balls.size() - 1;
    for (std::size_t member = 0; member < balls.size(); ++member) {
        const Vec3 centre = balls[member].state.position;
        const double within = balls[member].params.radius + std::max(reach, frozenGap);
        schedule.forEachNear(centre, within, [&](std::size_t index) {
            // Links to earlier members, and between the first two, are made already.
            if (m_memberOf[index] <= std::max(member, lastSeed))
                return;
            if (m_memberOf[index] == outside && balls.size() >= most)
                return;
            if (!schedule.isNear(index, event.time, centre, within))
                return;
            if (m_memberOf[index] == outside)
                join(index, schedule.ballAt(index, event.time));
            link(member, m_memberOf[index]);
        });
    }
    for (const std::size_t index : indices)
        m_memberOf[index] = outside;
}

void Gathering::linkCushions(const Boundary &boundary, double reach)
{
    cushions.clear();
    touches.clear();
    for (std::size_t member = 0; member < balls.size(); ++member) {
        boundary.forEachCushionNear(balls[member], reach, [&](EventType type, int feature, const Separation &nose) {
            cushions.push_back({member, -nose.away, nose.gap < frozenGap ? 0 : nose.gap});
            touches.push_back({indices[member], type, feature});
        });
    }
    cushionMetAt.assign(cushions.size(), -1);
}

void Gathering::notePressed(std::vector<BallPair> &pairs)
{
    pressed.clear();
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (metAt[index] >= 0)
            pressed.push_back(index);
    }
    std::ranges::sort(pressed, {}, [&](std::size_t index) { return std::pair(metAt[index], index); });
    wasPressed.assign(balls.size(), false);
    for (const std::size_t index : pressed) {
        const ClusterLink &link = links[index];
        pairs.push_back({indices[link.first], indices[link.second]});
        wasPressed[link.first] = wasPressed[link.second] = true;
    }
}

} // namespace baize
