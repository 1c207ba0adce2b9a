#include "hit.h"

#include "lone_hit.h"

#include <baize/physics/scratch.h>

#include <vector>

namespace baize {
namespace {

// At 1 m/s. The first is `hertz`'s default.
constexpr double ballContactTime = 0.00025; // s
constexpr double cushionContactTime = 0.0025;

/// What a referee calls frozen.
constexpr double refereesFrozen = 1e-4; // m

/// Two balls that touch or nearly touch.
struct Link {
    SplitVector way; ///< between their centres, as the hit begins
    double touching; ///< and that distance when they touch
    Spring spring = {};
};

struct HitSpace {
    std::vector<Body> bodies;
    std::vector<Link> links;
};

class Hit {
public:
    Hit(const StrokeImpact &impact, const StrokeResult &result, const HitTerms &terms)
        : m_impact(impact)
        , m_result(result)
        , m_terms(terms)
    {
    }

    HitReport run()
    {
        const BallState &state = m_impact.balls.front().state;
        if (!m_impact.links.empty() || !m_impact.cushions.empty() || m_impact.caughtUp || !state.velocity.isZero(0)
            || !state.spin.isZero(0))
            return followAll();
        const LoneHit &hit = followLoneHit(m_terms);
        layAxes(hit.opening.tilt);
        return answer(hit.opening, {&hit.ball, 1}, hit.energyBefore);
    }

private:
    void layAxes(const Tilt &tilt)
    {
        const double cosine = std::cos(m_impact.stroke.direction);
        const double sine = std::sin(m_impact.stroke.direction);
        m_axes.col(0) = Vec3(-sine, cosine, 0);
        m_axes.col(1) = Vec3(tilt.sine * cosine, tilt.sine * sine, tilt.cosine);
        m_axes.col(2) = Vec3(tilt.cosine * cosine, tilt.cosine * sine, -tilt.sine);
    }

    [[nodiscard]] Vec3 onTable(const SplitVector &vector) const { return m_axes * vector.whole(); }
    [[nodiscard]] SplitVector onCue(const Vec3 &vector) const
    {
        return SplitVector::of(Vec3(m_axes.transpose() * vector));
    }

    [[nodiscard]] static double energyOf(const CueEnd &end, std::span<const Body> bodies)
    {
        double sum = end.energy();
        for (const Body &body : bodies)
            sum += body.energy();
        return sum;
    }

    HitReport answer(const Opening &stepped, std::span<const Body> bodies, double energyBefore)
    {
        constexpr double scooping = 0.1; // of the tip's push, borne by the cloth: enough to lift the ball visibly

        const Cueing &cueing = stepped.cueing;
        // The steps can gain a little where nothing is lost.
        const double energy = energyOf(cueing.end, bodies);
        const double scale = energy > energyBefore ? std::sqrt(energyBefore / energy) : 1;
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            m_result.states[index].velocity = onTable(scale * bodies[index].velocity);
            m_result.states[index].spin = onTable(scale / m_impact.balls[index].params.radius * bodies[index].rim);
        }
        // The ball goes back to where it was, and the tip with it. The shaft springs back to its line.
        m_result.followThrough = {m_impact.balls.front().state.position - onTable(cueing.end.toBall),
                                  scale * std::max(cueing.end.velocity.z, 0.0) * m_axes.col(2),
                                  tipRadius,
                                  0,
                                  cueing.steps * stepped.step,
                                  m_isChecked};
        return {cueing.slippingPush > cueing.push / 2 || cueing.clothPush > scooping * cueing.push, m_hasPushed};
    }

    [[nodiscard, gnu::flatten, gnu::noinline]] HitReport followAll()
    {
        const Tilt tilt = tiltAt(m_terms.elevation);
        layAxes(tilt);
        std::optional<std::array<SplitVector, 2>> caughtUp;
        if (const FollowThrough *tip = m_impact.caughtUp)
            caughtUp = {onCue(m_impact.balls.front().state.position - tip->position), onCue(tip->velocity)};
        Opening opening(m_terms, m_impact.links.empty() ? m_terms.slateContactTime : ballContactTime, caughtUp);
        Cueing &cueing = opening.cueing;
        m_step = opening.step;

        const Scratch<HitSpace> space;
        auto &[bodies, links] = *space;
        bodies.clear();
        links.clear();
        for (const auto &[state, params] : m_impact.balls) {
            Body &body = bodies.emplace_back(opening.bodyOf(m_terms, params.mass, params.radius, state.position.z()));
            body.velocity = onCue(state.velocity);
            body.rim = onCue(params.radius * state.spin);
        }
        for (const auto &[first, second, normal, gap] : m_impact.links) {
            const double touching = m_impact.balls[first].params.radius + m_impact.balls[second].params.radius;
            links.push_back({(touching + gap) * onCue(normal), touching});
        }
        m_bodies = bodies;
        m_links = links;

        const double before = energyOf(cueing.end, m_bodies);
        for (bool goesOn = true; goesOn && m_time < opening.limit; m_time += m_step) {
            for (Body &body : m_bodies) {
                body.shift += m_step * body.velocity;
                body.height += m_step * tilt.riseOf(body.velocity);
            }
            const double steps = cueing.steps;
            goesOn = cueing.advance(m_bodies.front(), tilt, m_step);
            m_hasPushed = m_hasPushed || (m_isChecked && cueing.steps > steps);
            for (std::size_t link = 0; link < m_links.size(); ++link)
                goesOn = pressBalls(link) || goesOn;
            for (std::size_t link = 0; link < m_impact.cushions.size(); ++link)
                goesOn = pressCushion(link) || goesOn;
            for (Body &body : m_bodies)
                goesOn = body.pressSlate(tilt) || goesOn;
        }
        return answer(opening, m_bodies, before);
    }

    bool pressBalls(std::size_t index)
    {
        const auto &[way, touching, spring] = m_links[index];
        Body &one = m_bodies[m_impact.links[index].first];
        Body &other = m_bodies[m_impact.links[index].second];
        const SplitVector offset = way + other.shift - one.shift;
        const double depth = touching - std::sqrt(offset.squaredNorm());
        if (depth <= leastDepth)
            return false;
        const SplitVector normal = 1 / (touching - depth) * offset;
        if (m_result.metAt[index] < 0)
            meet(index, onTable(normal));
        const SplitVector relative = one.velocity - other.velocity;
        const double closing = relative.dot(normal);
        const double push = spring.push(depth, closing);
        const SplitVector slip = relative - closing * normal + (one.rim + other.rim).cross(normal);
        const SplitVector impulse = push * normal + spring.drag(2.0 / 7 * spring.mass * slip, push);
        one.take(normal, -1 * impulse);
        other.take(-1 * normal, impulse);
        return push > 0;
    }

    [[gnu::noinline]] void meet(std::size_t index, const Vec3 &normal)
    {
        const ClusterLink &link = m_impact.links[index];
        const auto now = [&](std::size_t member) {
            Ball ball = m_impact.balls[member];
            ball.state.velocity = onTable(m_bodies[member].velocity);
            ball.state.spin = onTable(m_bodies[member].rim) / ball.params.radius;
            return ball;
        };
        const Ball first = now(link.first);
        const Ball second = now(link.second);
        m_links[index].spring
            = springOf(ballContactTime, reducedMass(first.params, second.params),
                       m_impact.ballBall.law(first, second, {m_impact.constants, m_impact.friction, normal}), m_step);
        m_result.metAt[index] = m_time;
        noteCheck(link.first, link.gap, normal);
    }

    bool pressCushion(std::size_t index)
    {
        // A ball that is played along a rail wobbles against it, which no referee would see.
        constexpr double noticed = 0.02; // m/s

        const auto &[member, toNose, gap] = m_impact.cushions[index];
        const SplitVector normal = onCue(toNose);
        Body &body = m_bodies[member];
        const double depth = body.shift.dot(normal) - gap;
        if (depth <= leastDepth)
            return false;
        if (m_result.cushionMetAt[index] < 0 && body.velocity.dot(normal) > noticed) {
            m_result.cushionMetAt[index] = m_time;
            noteCheck(member, gap, toNose);
        }
        const Spring rubber
            = springOf(cushionContactTime, 1 / body.mobility,
                       {m_impact.constants.cushionRestitution, m_impact.constants.cushionFriction}, m_step);
        return body.press(rubber, normal, depth) > 0;
    }

    /// The books allow a stroke through a frozen ball, and one that barely grazes a close ball.
    void noteCheck(std::size_t member, double gap, const Vec3 &normal)
    {
        constexpr double graze = 0.5; // the cosine of a 60° cut, which takes a quarter of the ball's forward speed

        const Vec3 velocity = onTable(m_bodies.front().velocity);
        m_isChecked
            = m_isChecked
              || (member == 0 && gap > refereesFrozen && velocity.dot(normal) > graze * velocity.head<2>().norm());
    }

    const StrokeImpact &m_impact;
    const StrokeResult &m_result;
    const HitTerms &m_terms;
    Eigen::Matrix3d m_axes; ///< the cue's, as columns
    std::span<Body> m_bodies;
    std::span<Link> m_links;
    double m_step = 0;
    double m_time = 0;
    bool m_isChecked = false;
    bool m_hasPushed = false;
};

} // namespace

HitReport followHit(const StrokeImpact &impact, const StrokeResult &result, const HitTerms &terms)
{
    return Hit(impact, result, terms).run();
}

} // namespace baize
