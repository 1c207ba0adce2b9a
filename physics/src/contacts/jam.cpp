#include "jam.h"

#include "parting.h"

#include <utility>

namespace baize {
namespace {

/// Balls this close count as touching. It is twice the height of a lasting contact's bounces.
constexpr double jamGap = 2e-5; // m

/// The work grows as the cube of this. A larger jam is left to the models.
constexpr std::size_t mostJammedBalls = 100;

/// A ball on the cloth stays there, so the slate takes what is vertical.
Vec3 movable(const Ball &ball, const Vec3 &vector)
{
    return isOnCloth(ball) ? inPlan(vector) : vector;
}

Eigen::Index rowOf(std::size_t member)
{
    return 3 * static_cast<Eigen::Index>(member);
}

/// Parts the contacts as fast as leaves the balls with no more than this energy.
Pushed partedWithin(double energy, const PushProblem &problem, const Pushed &stopped)
{
    constexpr int bisections = 10;

    Pushed best = stopped;
    double speed = 0;
    for (int round = 1; round <= bisections; ++round) {
        const double faster = speed + std::ldexp(partingSpeed, -round);
        Pushed tried = problem.solve(stopped.velocities, faster);
        if (problem.energyOf(tried.velocities) <= energy) {
            best = std::move(tried);
            speed = faster;
        }
    }
    return best;
}

} // namespace

void Jam::start(const Shot &shot, const Resolver &resolver)
{
    m_shot = &shot;
    m_resolver = &resolver;
    m_rattles.clear();
    m_isAboutToGrip = false;
}

bool Jam::isRattling(std::size_t ball, double time)
{
    // A ball rattles once it has had this many contacts beyond a rate that no ordinary play keeps up.
    constexpr double usualRate = 100; // 1/s
    constexpr double mostExcess = 40;

    Rattle &rattle = m_rattles[ball];
    rattle.count = std::clamp(rattle.count - usualRate * (time - rattle.time), 0.0, 2 * mostExcess) + 1;
    rattle.time = time;
    return rattle.count > mostExcess;
}

[[gnu::noinline]] std::optional<EventType> Jam::resolve(const Schedule &schedule, const Schedule::Next &next,
                                                        Outcome &outcome)
{
    if (std::exchange(m_isAboutToGrip, false)) {
        for (std::size_t member = 0; member < m_members.balls.size(); ++member) {
            m_members.balls[member] = schedule.ballAt(m_members.indices[member], next.time);
            m_members.states[member] = m_members.balls[member].state;
        }
        grip();
        record(next, outcome);
        return EventType::Cluster;
    }
    const bool isAtCushion = isCushion(next.type);
    if (!isAtCushion && next.type != EventType::BallBall)
        return std::nullopt;
    if (m_rattles.empty()) {
        m_rattles.resize(m_shot->balls.size());
        m_members.reset(m_shot->balls.size());
    }
    const bool isPartnerRattling = !isAtCushion && isRattling(next.partner, next.time);
    if (!isRattling(next.ball, next.time) && !isPartnerRattling)
        return std::nullopt;

    m_members.gather(schedule, next, jamGap, mostJammedBalls + 1);
    if (m_members.balls.size() > mostJammedBalls) {
        for (const std::size_t ball : m_members.indices)
            m_rattles[ball].count = 0;
        return std::nullopt;
    }
    // An event between balls keeps their momentum, so the cushions wait for an event of their own.
    findContacts(isAtCushion);
    const bool leansOnSlate = !isAtCushion && std::ranges::count_if(m_members.balls, isOnCloth) == 1;
    if (m_contacts.size() < 2 && !leansOnSlate)
        return std::nullopt;

    const bool isWedged = !collapse();
    m_isAboutToGrip = isWedged && !m_members.links.empty();
    if (isWedged && !m_isAboutToGrip)
        grip();
    topple();
    record(next, outcome);
    return isAtCushion ? next.type : EventType::Cluster;
}

void Jam::findContacts(bool withCushions)
{
    m_contacts.clear();
    for (const ClusterLink &link : m_members.links)
        m_contacts.push_back({link.first, link.second, link.normal});
    for (std::size_t member = 0; member < m_members.balls.size(); ++member) {
        const Ball &ball = m_members.balls[member];
        const auto add = [&](EventType type, int feature, const Separation &nose) {
            m_contacts.push_back(
                {member, std::nullopt, -nose.away, CushionTouch{m_members.indices[member], type, feature}});
        };
        if (withCushions)
            Boundary::of(m_shot->table).forEachCushionNear(ball, jamGap, add);
        if (const double height = ball.state.position.z() - ball.params.radius; height > leastHeight && height < jamGap)
            m_contacts.push_back({member, std::nullopt, -Vec3::UnitZ()});
    }
}

PushProblem Jam::pushProblem() const
{
    const std::vector<Ball> &balls = m_members.balls;
    PushProblem problem{Eigen::MatrixXd::Zero(std::ssize(m_contacts), rowOf(balls.size())),
                        Eigen::VectorXd(rowOf(balls.size()))};
    for (std::size_t member = 0; member < balls.size(); ++member)
        problem.masses.segment<3>(rowOf(member)).setConstant(balls[member].params.mass);
    for (Eigen::Index row = 0; const Contact &contact : m_contacts) {
        auto parting = problem.parting.row(row++);
        parting.segment<3>(rowOf(contact.first)) = -movable(balls[contact.first], contact.normal);
        if (contact.second)
            parting.segment<3>(rowOf(*contact.second)) = movable(balls[*contact.second], contact.normal);
    }
    return problem;
}

/// Stops every contact from closing, and parts them as far as the energy that this took will pay for.
/// Returns false if they are wedged, and cannot part.
bool Jam::collapse()
{
    // A row that is nearly straight could part by shooting a ball out sideways, but friction holds it there.
    constexpr double mostLeverage = 10;
    // So that they always part a little, they may gain what they would all have at this speed.
    constexpr double freeSpeed = partingSpeed / 3;

    std::vector<Ball> &balls = m_members.balls;
    const PushProblem problem = pushProblem();
    Eigen::VectorXd before(rowOf(balls.size()));
    for (std::size_t member = 0; member < balls.size(); ++member)
        before.segment<3>(rowOf(member)) = movable(balls[member], balls[member].state.velocity);

    const Pushed stopped = problem.solve(before, 0);
    Pushed parted = problem.solve(stopped.velocities, partingSpeed);
    for (Eigen::Index row = 1; row < std::ssize(m_contacts); ++row)
        m_contacts[static_cast<std::size_t>(row)].isPressed = stopped.impulses[row] > 0 || parted.impulses[row] > 0;
    const double fastest = (parted.velocities - stopped.velocities).lpNorm<Eigen::Infinity>();
    const bool canPart = problem.slowestParting(parted.velocities) > partingSpeed / 2
                         && fastest < mostLeverage * partingSpeed * static_cast<double>(m_contacts.size());

    if (canPart) {
        const double affordable = problem.energyOf(before) + problem.masses.sum() / 3 * freeSpeed * freeSpeed / 2;
        if (problem.energyOf(parted.velocities) > affordable)
            parted = partedWithin(affordable, problem, stopped);
    } else {
        parted = problem.solve(stopped.velocities, 0); // what the contacts' give left closing would be found again
    }
    for (std::size_t member = 0; member < balls.size(); ++member)
        balls[member].state.velocity = parted.velocities.segment<3>(rowOf(member));
    return canPart;
}

/// A ball that is balanced on one other, or in line between two, would otherwise bounce there for ever.
void Jam::topple()
{
    constexpr double steep = 0.5; // the sine of the normal's slope
    constexpr double nudge = partingSpeed / 2;

    for (const Contact &contact : m_contacts) {
        if (!contact.second || !contact.isPressed || std::abs(contact.normal.z()) < steep)
            continue;
        Ball &first = m_members.balls[contact.first];
        Ball &second = m_members.balls[*contact.second];
        const Vec3 side
            = planSquared(contact.normal) > 0 ? Vec3::UnitZ().cross(contact.normal).normalized() : Vec3::UnitX();
        const double drift = (second.state.velocity - first.state.velocity).dot(side);
        if (std::abs(drift) >= nudge)
            continue;
        const Vec3 impulse = (std::copysign(nudge, drift) - drift) * reducedMass(first.params, second.params) * side;
        first.state.velocity -= impulse / first.params.mass;
        second.state.velocity += impulse / second.params.mass;
    }
}

/// A wedge presses with no bound, so its friction stops any turning that would drive a ball further into it.
void Jam::grip()
{
    for (const Contact &contact : m_contacts) {
        if (!contact.isPressed)
            continue;
        const Vec3 axis = Vec3::UnitZ().cross(contact.normal).normalized();
        for (const std::size_t member : {contact.first, contact.second.value_or(contact.first)}) {
            Vec3 &spin = m_members.balls[member].state.spin;
            spin -= spin.dot(axis) * axis;
        }
    }
}

void Jam::record(const Schedule::Next &next, Outcome &outcome)
{
    const bool isAtCushion = isCushion(next.type);
    std::vector<bool> &wasPressed = m_members.wasPressed;
    wasPressed.assign(m_members.balls.size(), false);
    wasPressed.front() = true;
    for (const auto &[first, second, normal, touch, isPressed] : m_contacts) {
        if (!isPressed)
            continue;
        wasPressed[first] = wasPressed[second.value_or(first)] = true;
        if (second && !isAtCushion)
            outcome.pairs.push_back({m_members.indices[first], m_members.indices[*second]});
        else if (touch && isAtCushion && *touch != CushionTouch{next.ball, next.type, next.feature})
            outcome.touches.push_back(*touch);
    }
    for (std::size_t member = 0; member < m_members.balls.size(); ++member) {
        if (!wasPressed[member])
            continue;
        Ball &ball = m_members.balls[member];
        applyDimensionRule(ball, *m_resolver);
        settle(ball);
        outcome.changes.push_back({m_members.indices[member], m_members.states[member], ball.state});
    }
}

} // namespace baize
