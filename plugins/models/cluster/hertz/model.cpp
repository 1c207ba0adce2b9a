#include "common/hertz.h"

#include <baize/plugin/model.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace baize {
namespace {

constexpr int stepsPerContact = 32;

/// A ball while the impact lasts.
struct Body {
    /// A velocity and then radius × spin, which together fill three SIMD registers.
    using Speeds = Eigen::Matrix<double, 6, 1>;

    Body(const BallState &state, const BallParams &params)
        : mobility(1 / params.mass)
    {
        speeds << state.velocity, params.radius * state.spin;
        gain << Vec3::Constant(mobility), Vec3::Constant(2.5 * mobility);
    }

    [[nodiscard]] Vec3 velocity() const { return speeds.head<3>(); }
    [[nodiscard]] Vec3 rim() const { return speeds.tail<3>(); }
    [[nodiscard]] double energy() const { return (velocity().squaredNorm() / 2 + rim().squaredNorm() / 5) / mobility; }

    Speeds speeds;
    Speeds gain;                  ///< in speeds, for a unit of impulse
    Speeds push = Speeds::Zero(); ///< the impulses of this step, and their moment over the radius
    double mobility;
};

struct Spring {
    Body *first;
    Body *second;
    Vec3 normal;
    double depth;         ///< negative while there is a gap
    double stiffness = 0; ///< zero until the balls meet
    double opening = 1;   ///< the share of the force that is left while the contact opens
    double friction = 0;
    double gripping = 0; ///< the impulse that stops a unit of slip
};

/// One impact, integrated with its normals held fixed.
class Impact {
public:
    Impact(const ClusterImpact &impact, const ClusterResult &result, double contactTime)
        : m_impact(impact)
        , m_result(result)
        , m_stiffnessPerMass(hertzStiffness(contactTime))
    {
        // Scratch space for each thread, so that an impact allocates nothing and the model stays const.
        thread_local std::vector<Body> bodies;
        thread_local std::vector<Spring> springs;
        bodies.clear();
        springs.clear();
        for (const auto &[state, params] : impact.balls)
            bodies.emplace_back(state, params);
        for (const ClusterLink &link : impact.links)
            springs.push_back({&bodies[link.first], &bodies[link.second], link.normal, -link.gap});
        m_bodies = bodies;
        m_springs = springs;
    }

    void run(double step)
    {
        // A wave crosses a ball in under a contact time, so only a jammed or perfectly dead cluster lasts longer.
        const std::size_t mostSteps = stepsPerContact * (8 + 2 * m_bodies.size());
        const double before = energy();
        for (std::size_t count = 0; count < mostSteps && advance(step, static_cast<double>(count) * step); ++count) {}
        shed(energy() - before);
        for (std::size_t index = 0; index < m_bodies.size(); ++index) {
            m_result.states[index].velocity = m_bodies[index].velocity();
            m_result.states[index].spin = m_bodies[index].rim() / m_impact.balls[index].params.radius;
        }
    }

private:
    /// Returns whether any contact carried force.
    [[gnu::noinline]] bool advance(double step, double time)
    {
        bool isPressed = false;
        for (Spring &spring : m_springs) {
            Body &one = *spring.first;
            Body &other = *spring.second;
            const Vec3 normal = spring.normal;
            const Vec3 relative = one.velocity() - other.velocity();
            const double closing = relative.dot(normal);
            spring.depth += closing * step;
            // A depth of rounding's size is not a touch: a ball that merely lies alongside is not pressed.
            if (spring.depth <= 1e-15)
                continue;
            if (spring.stiffness == 0)
                meet(spring, time);
            const double share = closing < 0 ? spring.opening : 1;
            const double push = share * spring.stiffness * spring.depth * std::sqrt(spring.depth) * step;
            isPressed = isPressed || push > 0;

            const Vec3 slip = relative - closing * normal + (one.rim() + other.rim()).cross(normal);
            const double slipSpeed = std::sqrt(slip.squaredNorm());
            const double limit = spring.friction * push;
            const Vec3 drag = (limit >= spring.gripping * slipSpeed ? spring.gripping : limit / slipSpeed) * slip;
            const Vec3 impulse = push * normal + drag;
            const Vec3 twist = drag.cross(normal);
            one.push.head<3>() -= impulse;
            other.push.head<3>() += impulse;
            one.push.tail<3>() += twist;
            other.push.tail<3>() += twist;
        }
        for (Body &body : m_bodies) {
            body.speeds += body.gain.cwiseProduct(body.push);
            body.push.setZero();
        }
        return isPressed;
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
            = m_impact.ballBall.law(first, second, {m_impact.constants, m_impact.friction, link.normal});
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
    std::span<Body> m_bodies;
    std::span<Spring> m_springs;
    double m_stiffnessPerMass;
};

class Hertz final : public ClusterModel {
public:
    explicit Hertz(const Parameters &parameters)
        : m_contactTime(parameters.number("contact_time"))
    {
    }

    [[nodiscard]] double reach(double closingSpeed) const override { return closingSpeed * duration(closingSpeed); }

    void resolve(const ClusterImpact &impact, const ClusterResult &result) const override
    {
        // The fastest contact is the briefest, and it need not be the one that began the impact.
        double fastest = 1e-9;
        for (const auto &[first, second, normal, gap] : impact.links)
            fastest = std::max(fastest, contactVelocity(impact.balls[first], impact.balls[second], normal).closing);
        Impact(impact, result, m_contactTime).run(duration(fastest) / stepsPerContact);
    }

private:
    [[nodiscard]] double duration(double closingSpeed) const { return hertzDuration(m_contactTime, closingSpeed); }

    double m_contactTime;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Hertz)
