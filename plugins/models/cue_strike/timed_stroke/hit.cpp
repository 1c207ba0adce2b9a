#include "hit.h"

#include "parts.h"

#include <baize/physics/processor.h>

#include <optional>
#include <vector>

namespace baize {
namespace {

constexpr double tipRadius = 0.009;    // m: of the dome, which is that of a dime
constexpr double tipHalfWidth = 0.006; // m: how near the cloth its middle can come

// At 1 m/s. The first is `hertz`'s default.
constexpr double ballContactTime = 0.00025; // s
constexpr double cushionContactTime = 0.0025;

/// What a referee calls frozen.
constexpr double refereesFrozen = 1e-4; // m

/// All that decides a hit on a lone ball at rest.
struct LoneHit {
    double speed;
    double elevation;
    double side;
    double height;
    double mass;
    double radius;
    double aboveSlate;
    double cueMass;
    double endMass;
    double tipContactTime;
    double tipRestitution;
    double tipFriction;
    double slateContactTime;
    double slateRestitution;
    double slateFriction;

    bool operator==(const LoneHit &) const = default;
};

/// Two balls that touch or nearly touch.
struct Link {
    SplitVector way; ///< between their centres, as the hit begins
    double touching; ///< and that distance when they touch
    Spring spring = {};
};

class Hit {
public:
    Hit(const StrokeImpact &impact, const StrokeResult &result, const CueParams &cue, double slateContactTime)
        : m_impact(impact)
        , m_result(result)
        , m_cue(cue)
        , m_slateContactTime(slateContactTime)
        , m_tilt(impact.stroke.elevation)
    {
        const double cosine = std::cos(impact.stroke.direction);
        const double sine = std::sin(impact.stroke.direction);
        m_axes << -sine, m_tilt.sine * cosine, m_tilt.cosine * cosine, cosine, m_tilt.sine * sine, m_tilt.cosine * sine,
            0, m_tilt.cosine, -m_tilt.sine;
    }

    HitReport run()
    {
        constexpr double scooping = 0.1; // of the tip's push, borne by the cloth: enough to lift the ball visibly

        const bool isAlone = m_impact.links.empty() && m_impact.cushions.empty();
        const Ending ending = isAlone ? recalledAlone() : followAll();
        const auto &[cueing, ball, scale, step] = ending;
        const std::span<const Body> bodies = isAlone ? std::span<const Body>(&ball, 1) : m_bodies;
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            m_result.states[index].velocity = onTable(scale * bodies[index].velocity);
            m_result.states[index].spin = onTable(scale / m_impact.balls[index].params.radius * bodies[index].rim);
        }
        // The ball goes back to where it was, and the tip with it. The shaft springs back to its line.
        m_result.followThrough = {m_impact.balls.front().state.position - onTable(cueing.end.toBall),
                                  scale * std::max(cueing.end.velocity.z, 0.0) * m_axes.col(2),
                                  tipRadius,
                                  0,
                                  cueing.steps * step,
                                  m_isChecked};
        return {cueing.slippingPush > cueing.push / 2 || cueing.clothPush > scooping * cueing.push, m_hasPushed};
    }

private:
    struct Ending {
        Cueing cueing;
        Body ball;
        double scale; ///< for every speed, since the steps can gain a little energy where nothing is lost
        double step;
    };

    [[nodiscard]] Vec3 onTable(const SplitVector &vector) const { return m_axes * vector.whole(); }
    [[nodiscard]] SplitVector onCue(const Vec3 &vector) const
    {
        return SplitVector::of(Vec3(m_axes.transpose() * vector));
    }

    [[nodiscard]] static double scaleFor(double before, double after)
    {
        return after > before ? std::sqrt(before / after) : 1;
    }

    /// Also sets the step and the time limit.
    [[nodiscard]] Cueing addressed()
    {
        // Enough for a centred hit to come within 0.5% of Newton's law of impact.
        constexpr double stepsPerTip = 24;
        constexpr double stepsPerOther = 10;
        constexpr double longest = 12; // tip contact times; only a ball that is jammed takes so long
        // The weaker force makes the opening half of a contact longer by 1/e. A dead tip never opens, and
        // would need steps of no length.
        constexpr double leastLively = 0.3;
        // Any lighter, and the end of the cue would ring faster than the steps can follow.
        constexpr double lightest = 0.01; // of the ball's mass

        const Stroke &stroke = m_impact.stroke;
        const Tip &tip = m_cue.tip;
        const double elasticTime = tip.contactTime * 2 / (1 + 1 / std::max(tip.law.restitution, leastLively));
        const double other = m_impact.links.empty() ? m_slateContactTime : ballContactTime;
        const double pace = hertzDuration(1, std::max(stroke.speed, slowestStroke));
        m_step = pace * std::min(elasticTime / stepsPerTip, other / stepsPerOther);
        m_limit = pace * longest * tip.contactTime;

        const auto &[state, params] = m_impact.balls.front();
        const double reach = params.radius + tipRadius;
        const double depth = std::sqrt(std::max(0.0, 1 - stroke.side * stroke.side - stroke.height * stroke.height));
        const SplitVector inward{{stroke.side, -stroke.height}, depth};
        const FollowThrough *caughtUp = m_impact.caughtUp;
        const CueEnd end{caughtUp ? onCue(state.position - caughtUp->position)
                                  : reach / std::sqrt(inward.squaredNorm()) * inward,
                         caughtUp ? onCue(caughtUp->velocity) : SplitVector{{0, 0}, stroke.speed},
                         1 / std::max(m_cue.mass, lightest * params.mass),
                         1 / std::max(std::min(m_cue.endMass, m_cue.mass), lightest * params.mass)};
        return {end, Spring(elasticTime, 1 / (end.alongMobility + 1 / params.mass), tip.law, m_step), reach,
                heightOf(m_impact.balls.front())
                    + std::min(tipHalfWidth - state.position.z(), -m_tilt.riseOf(end.toBall)),
                3.5 / params.mass + end.acrossMobility};
    }

    [[nodiscard]] static double heightOf(const Ball &ball)
    {
        return std::max(ball.state.position.z() - ball.params.radius, 0.0);
    }

    [[nodiscard]] Body bodyOf(const Ball &ball) const
    {
        const ContactLaw slate{m_impact.constants.tableRestitution, m_impact.constants.slideFriction};
        const auto turned
            = [&](const Vec3 &vector) { return vector.isZero(0) ? SplitVector{{0, 0}, 0} : onCue(vector); };
        return {turned(ball.state.velocity), turned(ball.params.radius * ball.state.spin), 1 / ball.params.mass,
                heightOf(ball), Spring(m_slateContactTime, 1, slate, m_step)};
    }

    /// A search tries one stroke in many directions, so each thread remembers its last. The bits are the same.
    [[nodiscard]] Ending recalledAlone()
    {
        const auto &[state, params] = m_impact.balls.front();
        if (m_impact.caughtUp || !state.velocity.isZero(0) || !state.spin.isZero(0))
            return followAlone();
        const Stroke &stroke = m_impact.stroke;
        const Tip &tip = m_cue.tip;
        const LoneHit hit{stroke.speed,
                          stroke.elevation,
                          stroke.side,
                          stroke.height,
                          params.mass,
                          params.radius,
                          state.position.z(),
                          m_cue.mass,
                          m_cue.endMass,
                          tip.contactTime,
                          tip.law.restitution,
                          tip.law.friction,
                          m_slateContactTime,
                          m_impact.constants.tableRestitution,
                          m_impact.constants.slideFriction};
        thread_local std::optional<std::pair<LoneHit, Ending>> last;
        if (!last || last->first != hit)
            last.emplace(hit, followAlone());
        return last->second;
    }

    /// The steps of followAll(), on values that can stay in registers.
    [[nodiscard]] Ending followAlone()
    {
        return quickly([this] { return stepAlone(); });
    }

    [[nodiscard]] Ending stepAlone()
    {
        Cueing cueing = addressed();
        Body ball = bodyOf(m_impact.balls.front());
        const Tilt tilt = m_tilt;
        const double step = m_step;
        const double before = cueing.end.energy() + ball.energy();
        bool goesOn = true;
        for (double time = 0; goesOn && time < m_limit; time += step) {
            ball.height += step * tilt.riseOf(ball.velocity);
            goesOn = cueing.advance(ball, tilt, step);
            goesOn = ball.pressSlate(tilt) || goesOn;
        }
        return {cueing, ball, scaleFor(before, cueing.end.energy() + ball.energy()), step};
    }

    [[nodiscard, gnu::flatten, gnu::noinline]] Ending followAll()
    {
        Cueing cueing = addressed();
        // Scratch space for each thread, so that a stroke allocates nothing and the model stays const.
        thread_local std::vector<Body> bodies;
        thread_local std::vector<Link> links;
        bodies.clear();
        links.clear();
        for (const Ball &ball : m_impact.balls)
            bodies.push_back(bodyOf(ball));
        for (const auto &[first, second, normal, gap] : m_impact.links) {
            const double touching = m_impact.balls[first].params.radius + m_impact.balls[second].params.radius;
            links.push_back({(touching + gap) * onCue(normal), touching});
        }
        m_bodies = bodies;
        m_links = links;

        const double before = cueing.end.energy() + energyOfBalls();
        for (bool goesOn = true; goesOn && m_time < m_limit; m_time += m_step) {
            for (Body &body : m_bodies) {
                body.shift += m_step * body.velocity;
                body.height += m_step * m_tilt.riseOf(body.velocity);
            }
            const int steps = cueing.steps;
            goesOn = cueing.advance(m_bodies.front(), m_tilt, m_step);
            m_hasPushed = m_hasPushed || (m_isChecked && cueing.steps > steps);
            for (std::size_t link = 0; link < m_links.size(); ++link)
                goesOn = pressBalls(link) || goesOn;
            for (std::size_t link = 0; link < m_impact.cushions.size(); ++link)
                goesOn = pressCushion(link) || goesOn;
            for (Body &body : m_bodies)
                goesOn = body.pressSlate(m_tilt) || goesOn;
        }
        return {cueing, m_bodies.front(), scaleFor(before, cueing.end.energy() + energyOfBalls()), m_step};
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
            = Spring(ballContactTime, reducedMass(first.params, second.params),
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
        const Spring rubber(cushionContactTime, 1 / body.mobility,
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

    [[nodiscard]] double energyOfBalls() const
    {
        double sum = 0;
        for (const Body &body : m_bodies)
            sum += body.energy();
        return sum;
    }

    const StrokeImpact &m_impact;
    const StrokeResult &m_result;
    const CueParams &m_cue;
    double m_slateContactTime;
    Tilt m_tilt;
    Eigen::Matrix3d m_axes; ///< the cue's, as columns
    std::span<Body> m_bodies;
    std::span<Link> m_links;
    double m_step = 0;
    double m_limit = 0;
    double m_time = 0;
    bool m_isChecked = false;
    bool m_hasPushed = false;
};

} // namespace

HitReport followHit(const StrokeImpact &impact, const StrokeResult &result, const CueParams &cue,
                    double slateContactTime)
{
    return Hit(impact, result, cue, slateContactTime).run();
}

} // namespace baize
