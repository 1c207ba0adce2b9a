#include "aim.h"

#include "game/angles.h"
#include "game/sight.h"
#include "play/shooting.h"

namespace baize::ui {
namespace {

constexpr double softestPower = 0.02;

double wrapped(double degrees)
{
    return degrees - 360 * std::floor(degrees / 360);
}

} // namespace

void Aim::update()
{
    m_clearing = m_elevation;
    if (m_turn.cueBall < m_layout.balls.size())
        m_clearing = std::max(m_elevation, std::round(clearingElevation(m_layout, pose()) / degree * 1e6) / 1e6);
    emit changed();
}

void Aim::touch()
{
    update();
    emit touched();
}

void Aim::setDirection(double degrees)
{
    m_direction = wrapped(degrees);
    touch();
}

void Aim::setPower(double power)
{
    m_power = std::clamp(power, softestPower, 1.0);
    touch();
}

void Aim::setElevation(double degrees)
{
    m_elevation = std::clamp(degrees, 0.0, 90.0);
    touch();
}

void Aim::setSpin(double side, double height)
{
    const double scale = miscueOffset / std::max(std::hypot(side, height), miscueOffset);
    m_side = side * scale;
    m_height = height * scale;
    touch();
}

void Aim::typeDirection(const QString &text)
{
    bool isNumber = false;
    const double degrees = QString(text).replace(',', '.').remove(u'°').toDouble(&isNumber);
    if (isNumber && std::abs(degrees) < 1e6)
        setDirection(degrees);
    else
        emit refused(tr("“%1” is not an angle. Type degrees, such as 12.5.").arg(text));
}

double Aim::directionTo(const Vec3 &point) const
{
    return wrapped(directionOf(point - m_layout.position(m_turn.cueBall)) / degree);
}

void Aim::aimAt(const Vec3 &point)
{
    setDirection(directionTo(point));
}

void Aim::nextBall()
{
    if (m_turn.ballsOn.empty()) {
        emit refused(tr("There is no ball to aim at."));
        return;
    }
    const auto turnTo
        = [&](std::size_t ball) { return wrapped(m_direction - directionTo(m_layout.position(ball)) - 1e-6); };
    aimAt(m_layout.position(std::ranges::min(m_turn.ballsOn, {}, turnTo)));
}

void Aim::beginPull()
{
    m_pull = 0;
    m_wasDrawn = false;
    touch();
}

void Aim::pullTo(double power)
{
    if (!m_pull)
        return;
    m_pull = std::clamp(power, 0.0, 1.0);
    m_wasDrawn = m_wasDrawn || power >= softestPower;
    emit changed();
}

void Aim::release()
{
    const auto pull = std::exchange(m_pull, std::nullopt);
    if (pull >= softestPower)
        m_power = pull.value_or(0);
    emit changed();
    if (pull >= softestPower)
        emit released();
    else if (pull)
        emit refused(m_wasDrawn ? tr("Shot cancelled.") : tr("Hold the button, pull back, and let go to shoot."));
}

void Aim::cancelPull()
{
    m_pull.reset();
    emit changed();
}

void Aim::setTable(const Layout &layout, const Turn &turn)
{
    m_layout = layout;
    m_turn = turn;
    update();
}

void Aim::address(bool isBreak)
{
    const bool isPoolBreak = isBreak && m_layout.preset->kind == TableKind::Pool;
    m_power = isPoolBreak ? 0.94 : 0.5;
    m_side = m_height = m_elevation = 0;
    m_pull.reset();
    faceNearestBall();
}

void Aim::faceNearestBall()
{
    if (!m_turn.ballsOn.empty()) {
        const Vec3 &from = m_layout.position(m_turn.cueBall);
        std::vector<std::size_t> nearest = m_turn.ballsOn;
        std::ranges::sort(nearest, {},
                          [&](std::size_t ball) { return (m_layout.position(ball) - from).squaredNorm(); });
        nearest.resize(std::min<std::size_t>(nearest.size(), 16));
        const auto inSight = std::ranges::find_if(nearest, [&](std::size_t ball) {
            const auto first
                = firstInLine(m_layout, m_turn.cueBall, from, flat(m_layout.position(ball) - from).normalized());
            return first && first->ball == ball;
        });
        m_direction = directionTo(m_layout.position(inSight != nearest.end() ? *inSight : nearest.front()));
    }
    update();
}

void Aim::restore(const Stroke &stroke, const Resolver &resolver)
{
    m_direction = wrapped(stroke.direction / degree);
    m_power = powerFor(stroke.speed / cueSpeedFor(1, m_layout.balls[m_turn.cueBall].params, resolver));
    m_side = stroke.side;
    m_height = stroke.height;
    m_elevation = 0;
    update();
    // An elevation that was only the cue clearing something is not the player's, and must not outlast the aim.
    if (stroke.elevation / degree > m_clearing + 1e-3) {
        m_elevation = stroke.elevation / degree;
        update();
    }
}

Strike Aim::pose() const
{
    return {m_turn.cueBall, {0, m_direction * degree, m_clearing * degree, m_side, m_height}};
}

Strike Aim::strike(const Resolver &resolver) const
{
    Strike strike = pose();
    strike.stroke.speed = cueSpeedFor(ballSpeed(), m_layout.balls[strike.ball].params, resolver);
    return strike;
}

} // namespace baize::ui
