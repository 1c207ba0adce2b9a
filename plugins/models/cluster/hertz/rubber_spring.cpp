#include "rubber_spring.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baize {

RubberSpring::RubberSpring(const ClusterImpact &impact, std::size_t cushion, Body &body, double contactTime)
    : m_impact(impact)
    , m_cushion(cushion)
    , m_body(body)
    , m_normal(impact.cushions[cushion].normal)
    , m_depth(-impact.cushions[cushion].gap)
    , m_frequency(std::numbers::pi / contactTime)
{
    // The slate bears the nose's tilt, so a ball that is beside the nose, and not on top of it, sinks in level.
    if (const double level = m_normal.head<2>().norm(); level > 0.5) {
        m_normal = Vec3(m_normal.x(), m_normal.y(), 0) / level;
        m_depth /= level;
    }
}

bool RubberSpring::sink(double step, double time)
{
    constexpr double asksPerContact = 16; // while other balls keep changing the ball's way

    const double sunk = step * m_body.velocity().dot(m_normal);
    // A depth of rounding's size is not a touch: a ball that merely lies alongside is not pressed.
    const bool isIn = m_depth + sunk > 1e-15;
    const bool isDue = m_askedAt < 0 || (time - m_askedAt) * m_frequency > std::numbers::pi / asksPerContact;
    if (isIn && isDue && (m_askedAt < 0 || m_body.speeds != m_expected))
        askModel(time);
    m_depth += sunk;
    m_held += step;
    m_run += step * m_body.velocity();
    if (!isIn) {
        m_askedAt = -1;
        m_given.setZero();
        m_held = 0;
        m_run.setZero();
    }
    return isIn;
}

void RubberSpring::askModel(double time)
{
    // A deader rebound would hold the ball for many contact times.
    constexpr double leastRestitution = 0.3;

    // The ball as it would have had to arrive, to be where it is now with no other ball's help.
    const double closing = m_body.velocity().dot(m_normal);
    const double stored = m_frequency * std::max(m_depth, 0.0);
    const double arrival = std::sqrt(closing * closing / (closing < 0 ? m_opening : 1) + stored * stored);
    Body::Speeds before = m_body.speeds - m_given;
    before.head<3>() += (arrival - before.head<3>().dot(m_normal)) * m_normal;

    Ball ball = m_impact.balls[m_impact.cushions[m_cushion].ball];
    ball.state.velocity = before.head<3>();
    ball.state.spin = before.tail<3>() / ball.params.radius;
    const bool isClosing = ball.state.velocity.dot(m_impact.cushions[m_cushion].normal) > 0;
    m_alone = Body(isClosing ? m_impact.rebounds->off(m_cushion, ball) : ball.state, ball.params).speeds;

    const double restitution = std::clamp(-m_alone.head<3>().dot(m_normal) / arrival, leastRestitution, 1.0);
    m_opening = restitution * restitution;
    m_exitSpeed = restitution * arrival;
    m_rest = (m_alone - before) / ((1 + restitution) * arrival);
    m_rest.head<3>() -= m_rest.head<3>().dot(m_normal) * m_normal;
    m_expected = m_body.speeds;
    m_askedAt = time;
    ++m_answers;
}

void RubberSpring::push(double step)
{
    if (m_depth <= 0)
        return;
    // The whole force until the ball has stopped sinking, which may be part of the way through the step.
    const double whole = m_frequency * m_frequency * m_depth * step;
    const double stopping = std::clamp(m_body.velocity().dot(m_normal), 0.0, whole);
    const double push = stopping + m_opening * (whole - stopping);
    Body::Speeds change = push * m_rest;
    m_given += change;
    change.head<3>() -= push * m_normal;
    m_body.speeds += change;
    m_expected += change;
}

Vec3 RubberSpring::headStart() const
{
    const double leaving = -m_body.velocity().dot(m_normal);
    if (m_depth <= 0 || leaving <= 0)
        return Vec3::Zero();
    // As the square of the speed, so that the deeper part of the contact keeps its true geometry.
    return std::min(1.0, leaving / m_exitSpeed) * (m_held * m_body.velocity() - m_run + m_depth * m_normal);
}

void RubberSpring::finish()
{
    if (m_answers == 1 && m_body.speeds == m_expected && m_impact.cushions[m_cushion].gap == 0 && m_depth <= 0)
        m_body.speeds = m_alone;
}

} // namespace baize
