#include "hit.h"

#include "common/hertz.h"

#include <algorithm>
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

/// One contact. Its force falls to e² of Hertz's while it opens, which gives the restitution e at any speed.
struct Spring {
    Spring() = default;
    Spring(double contactTime, double reducedMass, const ContactLaw &law)
        : stiffness(hertzStiffness(contactTime) * reducedMass)
        , mass(reducedMass)
        , opening(law.restitution * law.restitution)
        , friction(law.friction)
    {
    }

    /// The impulse of one step. At the turn it is whatever holds the contact still, so results have no jumps.
    [[nodiscard]] double push(double depth, double closing, double step) const
    {
        const double full = stiffness * depth * std::sqrt(depth) * step;
        return std::clamp(mass * closing, opening * full, full);
    }

    /// How much friction can give of the impulse that would stop the slip, from 0 to 1.
    template <class Vector> [[nodiscard]] double grip(const Vector &stopping, double push) const
    {
        const double limit = friction * push;
        const double squared = stopping.squaredNorm();
        return squared <= limit * limit ? 1 : limit / std::sqrt(squared);
    }

    [[nodiscard]] Vec3 drag(const Vec3 &stopping, double push) const { return grip(stopping, push) * stopping; }

    double stiffness = 0;
    double mass = 0;
    double opening = 1;
    double friction = 0;
};

struct Body {
    Vec3 shift; ///< since the hit began
    Vec3 velocity;
    Vec3 rim; ///< radius × spin
    double mobility;
    double height; ///< above the slate, when the hit began
    Spring slate;

    [[nodiscard]] double energy() const { return (velocity.squaredNorm() / 2 + rim.squaredNorm() / 5) / mobility; }

    /// At the surface point in unit `direction` from the centre.
    void take(const Vec3 &direction, const Vec3 &impulse)
    {
        velocity += mobility * impulse;
        rim += 2.5 * mobility * direction.cross(impulse);
    }

    /// Against something fixed. Returns the push.
    double press(const Spring &spring, const Vec3 &normal, double depth, double step)
    {
        const double closing = velocity.dot(normal);
        const double push = spring.push(depth, closing, step);
        const Vec3 slip = velocity - closing * normal + rim.cross(normal);
        take(normal, -push * normal - spring.drag(2.0 / 7 * spring.mass * slip, push));
        return push;
    }

    /// The same against the slate, which nearly every stroke presses, at half the cost.
    double pressSlate(double depth, double step)
    {
        const double push = slate.push(depth, -velocity.z(), step);
        const Eigen::Vector2d stopping = 2.0 / 7 * Eigen::Vector2d(velocity.x() - rim.y(), velocity.y() + rim.x());
        const Eigen::Vector2d slowing = slate.grip(stopping, mobility * push) * stopping;
        velocity.head<2>() -= slowing;
        velocity.z() += mobility * push;
        rim.head<2>() += 2.5 * Eigen::Vector2d(-slowing.y(), slowing.x());
        return push;
    }
};

/// The end of the cue: heavy along its axis, and light across it.
struct CueEnd {
    Vec3 place; ///< of the dome's centre, from where the struck ball's was
    Vec3 velocity;
    Vec3 axis;
    double alongMobility;
    double acrossMobility;
    double lowest; ///< where the cloth stops it

    void take(const Vec3 &impulse)
    {
        velocity += acrossMobility * impulse - (acrossMobility - alongMobility) * impulse.dot(axis) * axis;
    }

    [[nodiscard]] double energy() const
    {
        const double along = velocity.dot(axis);
        return (along * along / alongMobility + (velocity.squaredNorm() - along * along) / acrossMobility) / 2;
    }
};

CueEnd addressed(const StrokeImpact &impact, const CueParams &cue)
{
    // Any lighter, and the end of the cue would ring faster than the steps can follow.
    constexpr double lightest = 0.01; // of the ball's mass

    const Stroke &stroke = impact.stroke;
    const auto &[state, params] = impact.balls.front();
    const Vec3 ahead(std::cos(stroke.direction), std::sin(stroke.direction), 0);
    const Vec3 axis = std::cos(stroke.elevation) * ahead - std::sin(stroke.elevation) * Vec3::UnitZ();
    const Vec3 right = ahead.cross(Vec3::UnitZ());
    const double depth = std::sqrt(std::max(0.0, 1 - stroke.side * stroke.side - stroke.height * stroke.height));
    const Vec3 contact = (stroke.side * right + stroke.height * right.cross(axis) - depth * axis).normalized();
    const Vec3 place = impact.caughtUp ? Vec3(impact.caughtUp->position - state.position)
                                       : Vec3((params.radius + tipRadius) * contact);
    return {place,
            impact.caughtUp ? impact.caughtUp->velocity : Vec3(stroke.speed * axis),
            axis,
            1 / std::max(cue.mass, lightest * params.mass),
            1 / std::max(std::min(cue.endMass, cue.mass), lightest * params.mass),
            std::min(tipHalfWidth - state.position.z(), place.z())};
}

class Hit {
public:
    Hit(const StrokeImpact &impact, const StrokeResult &result, const CueParams &cue, double slateContactTime)
        : m_impact(impact)
        , m_result(result)
        , m_end(addressed(impact, cue))
        , m_reach(impact.balls.front().params.radius + tipRadius)
        , m_isAlone(impact.links.empty() && impact.cushions.empty())
    {
        // Enough for a centred hit to come within 0.5% of Newton's law of impact.
        constexpr double stepsPerTip = 24;
        constexpr double stepsPerOther = 10;
        constexpr double longest = 12; // tip contact times; only a ball that is jammed takes so long

        // Scratch space for each thread, so that a stroke allocates nothing and the model stays const.
        thread_local std::vector<Body> bodies;
        thread_local std::vector<Spring> springs;
        bodies.clear();
        const ContactLaw slate{impact.constants.tableRestitution, impact.constants.slideFriction};
        for (const auto &[state, params] : impact.balls)
            bodies.push_back({Vec3::Zero(), state.velocity, params.radius * state.spin, 1 / params.mass,
                              std::max(state.position.z() - params.radius, 0.0),
                              Spring(slateContactTime, params.mass, slate)});
        springs.assign(impact.links.size(), {});
        m_bodies = bodies;
        m_links = springs;

        // The weaker force makes the opening half of a contact longer by 1/e. A dead tip never opens, and
        // would need steps of no length.
        constexpr double leastLively = 0.3;
        const double elasticTime = cue.tip.contactTime * 2 / (1 + 1 / std::max(cue.tip.law.restitution, leastLively));
        m_tip = Spring(elasticTime, 1 / (m_end.alongMobility + bodies.front().mobility), cue.tip.law);
        const double other = impact.links.empty() ? slateContactTime : ballContactTime;
        const double pace = hertzDuration(1, std::max(impact.stroke.speed, slowestStroke));
        m_step = pace * std::min(elasticTime / stepsPerTip, other / stepsPerOther);
        m_limit = pace * longest * cue.tip.contactTime;
    }

    HitReport run()
    {
        constexpr double scooping = 0.1; // of the tip's push, borne by the cloth: enough to lift the ball visibly

        const double before = energy();
        for (bool goesOn = true; goesOn && m_time < m_limit; m_time += m_step)
            goesOn = advance();

        // The steps can gain a little where nothing is lost.
        const double after = energy();
        const double scale = after > before ? std::sqrt(before / after) : 1;
        for (std::size_t index = 0; index < m_bodies.size(); ++index) {
            m_result.states[index].velocity = scale * m_bodies[index].velocity;
            m_result.states[index].spin = scale / m_impact.balls[index].params.radius * m_bodies[index].rim;
        }
        // The ball goes back to where it was, and the tip with it. The shaft springs back to its line.
        m_result.followThrough = {m_impact.balls.front().state.position + m_end.place - m_bodies.front().shift,
                                  scale * std::max(m_end.velocity.dot(m_end.axis), 0.0) * m_end.axis,
                                  tipRadius,
                                  0,
                                  m_contactTime,
                                  m_isChecked};
        return {m_slippingPush > m_push / 2 || m_clothPush > scooping * m_push, m_hasPushed};
    }

private:
    /// Returns whether anything is pressed, or the tip is still closing on the ball.
    [[gnu::flatten]] bool advance()
    {
        m_end.place += m_step * m_end.velocity;
        for (Body &body : m_bodies)
            body.shift += m_step * body.velocity;

        bool goesOn = pressTip();
        if (const double depth = m_end.lowest - m_end.place.z(); depth > 0) {
            Spring cloth = m_tip;
            cloth.mass = 1 / m_end.acrossMobility;
            const double push = cloth.push(depth, -m_end.velocity.z(), m_step);
            m_end.take(push * Vec3::UnitZ());
            m_clothPush += push;
        }
        if (!m_isAlone)
            goesOn = pressNeighbours() || goesOn;
        for (Body &body : m_bodies) {
            if (const double depth = -body.height - body.shift.z(); depth > leastDepth)
                goesOn = body.pressSlate(depth, m_step) > 0 || goesOn;
        }
        return goesOn;
    }

    bool pressTip()
    {
        Body &ball = m_bodies.front();
        const Vec3 offset = ball.shift - m_end.place;
        const double distance = offset.norm();
        const Vec3 normal = offset * (1 / distance);
        const Vec3 relative = m_end.velocity - ball.velocity;
        const double closing = relative.dot(normal);
        if (distance >= m_reach)
            return closing > 0;

        // The tip gives less along the cue than across it. So a push that is not along the cue makes it slip, and what
        // stops the slip does not lie along the slip.
        const double push = m_tip.push(m_reach - distance, closing, m_step);
        const double squareness = m_end.axis.dot(normal);
        const Vec3 stiffWay = m_end.axis - squareness * normal;
        const double mobility = 3.5 * ball.mobility + m_end.acrossMobility;
        const double less = m_end.acrossMobility - m_end.alongMobility;
        const Vec3 slip = relative - closing * normal + ball.rim.cross(normal) + less * push * squareness * stiffWay;
        const Vec3 stopping
            = (slip + less * stiffWay.dot(slip) / (mobility - less * (1 - squareness * squareness)) * stiffWay)
              * (1 / mobility);
        const double grip = m_tip.grip(stopping, push);
        const Vec3 drag = grip * stopping;
        const Vec3 impulse = push * normal + drag;
        m_end.take(-impulse);
        ball.velocity += ball.mobility * impulse;
        ball.rim += 2.5 * ball.mobility * drag.cross(normal);

        m_push += push;
        m_slippingPush += grip < 1 ? push : 0;
        m_contactTime += m_step;
        m_hasPushed = m_hasPushed || m_isChecked;
        return true;
    }

    /// Kept out of line, so that a ball that is alone stays in registers.
    [[gnu::flatten, gnu::noinline]] bool pressNeighbours()
    {
        bool isPressed = false;
        for (std::size_t link = 0; link < m_links.size(); ++link)
            isPressed = pressBalls(link) || isPressed;
        for (std::size_t link = 0; link < m_impact.cushions.size(); ++link)
            isPressed = pressCushion(link) || isPressed;
        return isPressed;
    }

    bool pressBalls(std::size_t index)
    {
        const ClusterLink &link = m_impact.links[index];
        Body &one = m_bodies[link.first];
        Body &other = m_bodies[link.second];
        const double touching = m_impact.balls[link.first].params.radius + m_impact.balls[link.second].params.radius;
        const Vec3 offset = (touching + link.gap) * link.normal + other.shift - one.shift;
        const double depth = touching - offset.norm();
        if (depth <= leastDepth)
            return false;
        const Vec3 normal = offset / (touching - depth);
        if (m_result.metAt[index] < 0)
            meet(index, normal);
        const Spring &spring = m_links[index];
        const Vec3 relative = one.velocity - other.velocity;
        const double closing = relative.dot(normal);
        const double push = spring.push(depth, closing, m_step);
        const Vec3 slip = relative - closing * normal + (one.rim + other.rim).cross(normal);
        const Vec3 impulse = push * normal + spring.drag(2.0 / 7 * spring.mass * slip, push);
        one.take(normal, -impulse);
        other.take(-normal, impulse);
        return push > 0;
    }

    [[gnu::noinline]] void meet(std::size_t index, const Vec3 &normal)
    {
        const ClusterLink &link = m_impact.links[index];
        const auto now = [&](std::size_t member) {
            Ball ball = m_impact.balls[member];
            ball.state.velocity = m_bodies[member].velocity;
            ball.state.spin = m_bodies[member].rim / ball.params.radius;
            return ball;
        };
        const Ball first = now(link.first);
        const Ball second = now(link.second);
        m_links[index] = Spring(ballContactTime, reducedMass(first.params, second.params),
                                m_impact.ballBall.law(first, second, {m_impact.constants, m_impact.friction, normal}));
        m_result.metAt[index] = m_time;
        noteCheck(link.first, link.gap, normal);
    }

    bool pressCushion(std::size_t index)
    {
        // A ball that is played along a rail wobbles against it, which no referee would see.
        constexpr double noticed = 0.02; // m/s

        const auto &[member, normal, gap] = m_impact.cushions[index];
        Body &body = m_bodies[member];
        const double depth = body.shift.dot(normal) - gap;
        if (depth <= leastDepth)
            return false;
        if (m_result.cushionMetAt[index] < 0 && body.velocity.dot(normal) > noticed) {
            m_result.cushionMetAt[index] = m_time;
            noteCheck(member, gap, normal);
        }
        const Spring rubber(cushionContactTime, 1 / body.mobility,
                            {m_impact.constants.cushionRestitution, m_impact.constants.cushionFriction});
        return body.press(rubber, normal, depth, m_step) > 0;
    }

    /// The books allow a stroke through a frozen ball, and one that barely grazes a close ball.
    void noteCheck(std::size_t member, double gap, const Vec3 &normal)
    {
        constexpr double graze = 0.5; // the cosine of a 60° cut, which takes a quarter of the ball's forward speed

        const Vec3 &velocity = m_bodies.front().velocity;
        m_isChecked
            = m_isChecked
              || (member == 0 && gap > refereesFrozen && velocity.dot(normal) > graze * velocity.head<2>().norm());
    }

    [[nodiscard]] double energy() const
    {
        double sum = m_end.energy();
        for (const Body &body : m_bodies)
            sum += body.energy();
        return sum;
    }

    /// A depth of rounding's size is not a touch: a ball that merely lies alongside is not pressed.
    static constexpr double leastDepth = 1e-12; // m

    const StrokeImpact &m_impact;
    const StrokeResult &m_result;
    CueEnd m_end;
    double m_reach; ///< between the centres of the tip and the ball as they touch
    bool m_isAlone;
    Spring m_tip;
    std::span<Body> m_bodies;
    std::span<Spring> m_links;
    double m_step = 0;
    double m_limit = 0;
    double m_time = 0;

    double m_contactTime = 0;
    double m_push = 0;
    double m_slippingPush = 0;
    double m_clothPush = 0;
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
