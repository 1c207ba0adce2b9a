#include "impact.h"

#include "common/hertz.h"
#include "rubber_spring.h"

#include <baize/physics/processor.h>
#include <baize/physics/scratch.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace baize {
namespace {

/// In contact times. Only balls that rattle between cushions are held longer, and later events carry that on.
constexpr double longestHold = 6;

struct Spring {
    Body *first;
    Body *second;
    SplitVector normal;
    double depth;         ///< negative while there is a gap
    double stiffness = 0; ///< zero until the balls meet
    double opening = 1;   ///< the share of the force that is left while the contact opens
    double friction = 0;
    double gripping = 0; ///< the impulse that stops a unit of slip
};

/// What one spring does in one step.
struct Push {
    Body *first;
    Body *second;
    SplitVector impulse; ///< on the second
    SplitVector twist;   ///< on each: 5/2 of the moment over the radius
};

struct ImpactSpace {
    std::vector<Body> bodies;
    std::vector<Spring> springs;
    std::vector<Push> pushes;
};

struct CushionSpace {
    std::vector<RubberSpring> rubbers;
    std::vector<Vec3> shifts;
    std::vector<Vec3> headStarts;
};

/// The direction between two balls that are `way` apart, when a ball with a head start has come as near as that.
Vec3 lineOfCentres(const Vec3 &way, const Vec3 &headStart, const Vec3 &parting)
{
    const Vec3 ahead = way + headStart;
    const double closing = -ahead.dot(parting);
    if (headStart.isZero(0) || closing <= 0)
        return ahead.normalized();
    // A ball that never comes so near is taken at its nearest.
    const double room = closing * closing - parting.squaredNorm() * (ahead.squaredNorm() - way.squaredNorm());
    return (ahead + (closing - std::sqrt(std::max(room, 0.0))) / parting.squaredNorm() * parting).normalized();
}

/// One impact, integrated with the normal of each contact held fixed while it lasts.
class Impact {
public:
    Impact(const ClusterImpact &impact, const ClusterResult &result, double contactTime)
        : m_impact(impact)
        , m_result(result)
        , m_stiffnessPerMass(hertzStiffness(contactTime))
    {
        auto &[bodies, springs, pushes] = *m_space;
        bodies.clear();
        springs.clear();
        for (const auto &[state, params] : impact.balls)
            bodies.emplace_back(state, params);
        for (const ClusterLink &link : impact.links)
            springs.push_back({&bodies[link.first], &bodies[link.second], SplitVector::of(link.normal), -link.gap});
        pushes.resize(springs.size());
        m_bodies = bodies;
        m_springs = springs;
        m_pushes = pushes;
    }

    void run(double step)
    {
        const std::size_t steps = mostSteps();
        const double before = energy();
        for (std::size_t count = 0; count < steps && advance(step, static_cast<double>(count) * step); ++count) {}
        shed(energy() - before);
        answer();
    }

    /// A cushion holds a ball ten times as long as another ball does, so the steps are long until two balls meet, and
    /// the balls move far enough that the gaps between them must be measured afresh.
    void runAtCushions(double step, double cushionTime)
    {
        const Scratch<CushionSpace> space;
        auto &[rubbers, shifts, headStarts] = *space;
        rubbers.clear();
        for (std::size_t index = 0; index < m_impact.cushions.size(); ++index)
            rubbers.emplace_back(m_impact, index, m_bodies[m_impact.cushions[index].ball], cushionTime);
        shifts.assign(m_bodies.size(), Vec3::Zero());

        const double longStep = std::max(step, cushionTime / stepsPerContact);
        const double timeLimit = longestHold * cushionTime + step * static_cast<double>(mostSteps());
        bool goesOn = true;
        for (double time = 0; goesOn && time < timeLimit;) {
            headStarts.assign(m_bodies.size(), Vec3::Zero());
            for (std::size_t index = 0; index < rubbers.size(); ++index)
                headStarts[m_impact.cushions[index].ball] += rubbers[index].headStart();
            const double span = std::clamp(measureGaps(shifts, headStarts), step, longStep);
            for (RubberSpring &rubber : rubbers)
                rubber.push(span / 2);
            goesOn = false;
            for (std::size_t index = 0; RubberSpring & rubber : rubbers) {
                const bool isIn = rubber.sink(span, time);
                if (double &metAt = m_result.cushionMetAt[index++]; isIn && metAt < 0)
                    metAt = time;
                goesOn = goesOn || isIn;
            }
            for (std::size_t index = 0; index < m_bodies.size(); ++index)
                shifts[index] += span * m_bodies[index].velocity();
            goesOn = advance(span, time) || goesOn;
            for (RubberSpring &rubber : rubbers)
                rubber.push(span / 2);
            time += span;
        }
        for (RubberSpring &rubber : rubbers)
            rubber.finish();
        shedInEachGroup();
        answer();
    }

private:
    /// A wave crosses a ball in under a contact time, so only a jammed or perfectly dead cluster lasts longer.
    [[nodiscard]] std::size_t mostSteps() const { return stepsPerContact * (8 + 2 * m_bodies.size()); }

    void answer()
    {
        for (std::size_t index = 0; index < m_bodies.size(); ++index) {
            m_result.states[index].velocity = m_bodies[index].velocity();
            m_result.states[index].spin = m_bodies[index].rim() / m_impact.balls[index].params.radius;
        }
    }

    /// Sets the gap and the normal of each open link from where its balls have got to. Returns how soon any two meet.
    double measureGaps(std::span<const Vec3> shifts, std::span<const Vec3> headStarts)
    {
        double soonest = HUGE_VAL;
        for (std::size_t index = 0; Spring & spring : m_springs) {
            const auto &[first, second, normal, gap] = m_impact.links[index++];
            if (spring.depth > 0) {
                soonest = 0;
                continue;
            }
            const double reach = m_impact.balls[first].params.radius + m_impact.balls[second].params.radius;
            const Vec3 way = (reach + gap) * normal + shifts[second] - shifts[first];
            const Vec3 parting = spring.second->velocity() - spring.first->velocity();
            const Vec3 line = lineOfCentres(way, headStarts[second] - headStarts[first], parting);
            spring.normal = SplitVector::of(line);
            spring.depth = std::min(reach - way.norm(), 0.0);
            if (const double closing = -parting.dot(line); closing > 0)
                soonest = std::min(soonest, -spring.depth / closing);
        }
        return soonest;
    }

    /// Takes out energy that the steps gained. Balls that never met are judged apart, or one's loss would hide
    /// another's gain.
    void shedInEachGroup()
    {
        struct Energies {
            double before = 0;
            double after = 0;
        };
        thread_local std::vector<std::size_t> groups;
        thread_local std::vector<Energies> energies;
        groups.resize(m_bodies.size());
        std::iota(groups.begin(), groups.end(), 0);
        for (std::size_t index = 0; const ClusterLink &link : m_impact.links) {
            const std::size_t kept = groups[link.first];
            if (const std::size_t joined = groups[link.second]; m_result.metAt[index++] >= 0 && joined != kept)
                std::ranges::replace(groups, joined, kept);
        }
        energies.assign(m_bodies.size(), {});
        for (std::size_t index = 0; const auto &[state, params] : m_impact.balls) {
            energies[groups[index]].before += Body(state, params).energy();
            energies[groups[index]].after += m_bodies[index].energy();
            ++index;
        }
        for (std::size_t index = 0; Body & body : m_bodies) {
            if (const auto [before, after] = energies[groups[index++]]; after > before)
                body.speeds *= std::sqrt(before / after);
        }
    }

    /// Returns whether any contact carried force.
    bool advance(double step, double time)
    {
        // Every push is worked out before any is given, so that the order of the links does not matter.
        auto next = m_pushes.begin();
        double hardest = 0;
#pragma GCC unroll 4
        for (Spring &spring : m_springs) {
            const Body::Speeds &one = spring.first->speeds;
            const Body::Speeds &other = spring.second->speeds;
            const auto relative = [&] { return SplitVector::of(one) - SplitVector::of(other); };
            double closing = relative().dot(spring.normal);
            spring.depth += closing * step;
            // A depth of rounding's size is not a touch: a ball that merely lies alongside is not pressed.
            if (spring.depth <= 1e-15)
                continue;
            if (spring.stiffness == 0) [[unlikely]] {
                meet(spring, time);
                closing = relative().dot(spring.normal); // cheaper than keeping it over the call
            }
            const SplitVector &normal = spring.normal;
            const double share = closing < 0 ? spring.opening : 1;
            const double push = share * spring.stiffness * spring.depth * std::sqrt(spring.depth) * step;
            hardest = std::max(hardest, push);

            const SplitVector rims = SplitVector::of(one.tail<3>()) + SplitVector::of(other.tail<3>());
            const SplitVector slip = relative() - closing * normal + rims.cross(normal);
            // A slip of zero gives NaN here, and then grips.
            const double grip = std::min(spring.gripping, spring.friction * push / std::sqrt(slip.squaredNorm()));
            const SplitVector drag = grip * slip;
            *next++ = {spring.first, spring.second, push * normal + drag, 2.5 * drag.cross(normal)};
        }
        for (const Push &push : std::span(m_pushes.begin(), next)) {
            const double first = push.first->mobility;
            const double second = push.second->mobility;
            push.first->add(-first * push.impulse, first * push.twist);
            push.second->add(second * push.impulse, second * push.twist);
        }
        return hardest > 0;
    }

    [[gnu::noinline]] void meet(Spring &spring, double time)
    {
        // A ball's contacts all grip in the same step. If each stopped its whole slip, together they would
        // reverse it.
        constexpr double grippingShare = 1.0 / 3;

        const auto index = static_cast<std::size_t>(&spring - m_springs.data());
        const ClusterLink &link = m_impact.links[index];
        const Ball first = ballNow(link.first);
        const Ball second = ballNow(link.second);
        const ContactLaw law
            = m_impact.ballBall.law(first, second, {m_impact.constants, m_impact.friction, spring.normal.whole()});
        const double mass = reducedMass(first.params, second.params);
        spring.stiffness = m_stiffnessPerMass * mass;
        spring.opening = law.restitution * law.restitution;
        spring.friction = law.friction;
        spring.gripping = grippingShare * 2 / 7 * mass;
        m_result.metAt[index] = time;
    }

    [[nodiscard]] Ball ballNow(std::size_t index) const
    {
        Ball ball = m_impact.balls[index];
        ball.state.velocity = m_bodies[index].velocity();
        ball.state.spin = m_bodies[index].rim() / ball.params.radius;
        return ball;
    }

    [[nodiscard]] double energy() const
    {
        double sum = 0;
        for (const Body &body : m_bodies)
            sum += body.energy();
        return sum;
    }

    /// Takes out energy that the integration gained, by scaling the pressed balls' velocities about their
    /// centre of mass.
    void shed(double gain)
    {
        if (gain <= 0)
            return;
        const auto tookPart
            = [&](std::size_t index) { return m_bodies[index].velocity() != m_impact.balls[index].state.velocity; };
        Vec3 momentum = Vec3::Zero();
        double mass = 0;
        double kinetic = 0;
        for (std::size_t index = 0; index < m_bodies.size(); ++index) {
            if (const Body &body = m_bodies[index]; tookPart(index)) {
                momentum += body.velocity() / body.mobility;
                mass += 1 / body.mobility;
                kinetic += body.velocity().squaredNorm() / body.mobility / 2;
            }
        }
        const Vec3 drift = momentum / mass;
        const double internal = kinetic - momentum.dot(drift) / 2;
        const double scale = internal > gain ? std::sqrt(1 - gain / internal) : 0;
        for (std::size_t index = 0; index < m_bodies.size(); ++index) {
            if (Body &body = m_bodies[index]; tookPart(index))
                body.speeds.head<3>() = drift + scale * (body.velocity() - drift);
        }
    }

    const ClusterImpact &m_impact;
    const ClusterResult &m_result;
    Scratch<ImpactSpace> m_space;
    std::span<Body> m_bodies;
    std::span<Spring> m_springs;
    std::span<Push> m_pushes; ///< room for one from each spring
    double m_stiffnessPerMass;
};

} // namespace

void pressBalls(const ClusterImpact &impact, const ClusterResult &result, double contactTime, double step)
{
    Impact pressed(impact, result, contactTime);
    quickly([&] { pressed.run(step); });
}

void pressAtCushions(const ClusterImpact &impact, const ClusterResult &result, double contactTime, double step,
                     double cushionTime)
{
    Impact(impact, result, contactTime).runAtCushions(step, cushionTime);
}

} // namespace baize
