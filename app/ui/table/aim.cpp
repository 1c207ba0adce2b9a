#include "aim.h"

#include "game/angles.h"
#include "game/sight.h"
#include "text/events.h"

namespace baize::ui {
namespace {

constexpr double softestPower = 0.02;

double wrapped(double degrees)
{
    return degrees - 360 * std::floor(degrees / 360);
}

} // namespace

Aim::Aim(const TableState &table, Notices &notices)
    : m_table(table)
    , m_notices(notices)
{
    connect(&table, &TableState::arrived, this, &Aim::address);
    connect(&table, &TableState::changed, this, &Aim::changed);
    address();
}

double Aim::elevation() const
{
    const double clearing = clearingElevation(m_table.layout(), raisedBy(m_elevation));
    return std::max(m_elevation, std::round(clearing / degree * 1e6) / 1e6);
}

void Aim::touch()
{
    emit changed();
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

QStringList Aim::cues()
{
    return {toQt(inWords(Cue::Play)), toQt(inWords(Cue::Break)), toQt(inWords(Cue::Jump))};
}

void Aim::setCue(int cue)
{
    m_cue = static_cast<Cue>(static_cast<std::size_t>(cue) % cueNames.size());
    touch();
}

void Aim::dragSpin(double side, double height)
{
    constexpr double catchWidth = 0.1; // radii: five pixels of the dial

    const double offset = std::hypot(side, height);
    const double scale = offset > miscueOffset && offset < miscueOffset + catchWidth ? miscueOffset / offset : 1;
    setSpin(scale * side, scale * height);
}

void Aim::setSpin(double side, double height)
{
    m_side = side;
    m_height = height;
    limitSpin();
    touch();
}

void Aim::limitSpin()
{
    constexpr double widestTip = 0.8; // radii: any wider, and the tip hardly moves the ball

    // A cue that is one impulse never slips, and past the ring would give spin that no real one can.
    const bool canSlip = dynamic_cast<const StrokeModel *>(m_table.physics()->resolver.cueStrike.model.get());
    const double limit = canSlip ? widestTip : miscueOffset;
    const double scale = limit / std::max(std::hypot(m_side, m_height), limit);
    m_side *= scale;
    m_height *= scale;
}

void Aim::typeDirection(const QString &text)
{
    bool isNumber = false;
    const double degrees = QString(text).replace(',', '.').remove(u'°').toDouble(&isNumber);
    if (isNumber && std::abs(degrees) < 1e6)
        setDirection(degrees);
    else
        m_notices.remark(tr("“%1” is not an angle. Type degrees, such as 12.5.").arg(text));
}

double Aim::directionTo(const Vec3 &point) const
{
    return wrapped(directionOf(point - m_table.layout().position(m_table.turn().cueBall)) / degree);
}

void Aim::aimAt(const Vec3 &point)
{
    setDirection(directionTo(point));
}

void Aim::nextBall()
{
    if (m_table.turn().ballsOn.empty()) {
        m_notices.remark(tr("There is no ball to aim at."));
        return;
    }
    const auto turnTo
        = [&](std::size_t ball) { return wrapped(m_direction - directionTo(m_table.layout().position(ball)) - 1e-6); };
    aimAt(m_table.layout().position(std::ranges::min(m_table.turn().ballsOn, {}, turnTo)));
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
        m_notices.remark(m_wasDrawn ? tr("Shot cancelled.") : tr("Hold the button, pull back, and let go to shoot."));
}

void Aim::cancelPull()
{
    m_pull.reset();
    emit changed();
}

/// A fresh, plain stroke at a ball on; or after an undo, the stroke as it was played.
void Aim::address()
{
    constexpr double breakPower = 0.94; // hard, with room to go harder
    constexpr double plainPower = 0.5;

    m_power = m_table.isHardBreak() ? breakPower : plainPower;
    m_side = m_height = m_elevation = 0;
    m_cue = m_table.isHardBreak() ? Cue::Break : Cue::Play;
    m_pull.reset();
    if (const MatchStep *undone = m_table.undoneStep(); undone && undone->shot && undone->shot->shot.strike)
        restore(undone->shot->shot.strike->stroke);
    else
        faceNearestBall();
}

void Aim::faceNearestBall()
{
    if (!m_table.turn().ballsOn.empty()) {
        const Layout &layout = m_table.layout();
        const Vec3 &from = layout.position(m_table.turn().cueBall);
        std::vector<std::size_t> nearest = m_table.turn().ballsOn;
        std::ranges::sort(nearest, {}, [&](std::size_t ball) { return (layout.position(ball) - from).squaredNorm(); });
        nearest.resize(std::min<std::size_t>(nearest.size(), 16));
        const auto inSight = std::ranges::find_if(nearest, [&](std::size_t ball) {
            const auto first
                = firstInLine(layout, m_table.turn().cueBall, from, flat(layout.position(ball) - from).normalized());
            return first && first->ball == ball;
        });
        m_direction = directionTo(layout.position(inSight != nearest.end() ? *inSight : nearest.front()));
    }
    emit changed();
}

void Aim::restore(const Stroke &stroke)
{
    m_direction = wrapped(stroke.direction / degree);
    m_cue = stroke.cue;
    m_power = powerFor(stroke.speed / cueSpeed(1));
    m_side = stroke.side;
    m_height = stroke.height;
    m_elevation = 0;
    // An elevation that was only the cue clearing something is not the player's, and must not outlast the aim.
    if (stroke.elevation / degree > elevation() + 1e-3)
        m_elevation = stroke.elevation / degree;
    emit changed();
}

Strike Aim::raisedBy(double degrees) const
{
    return {m_table.turn().cueBall, {0, m_direction * degree, degrees * degree, m_side, m_height, m_cue}};
}

double Aim::cueSpeed(double ballSpeed) const
{
    return cueSpeedFor(ballSpeed, cueBall().params, m_table.physics()->resolver, m_cue);
}

Strike Aim::pose() const
{
    return raisedBy(elevation());
}

Strike Aim::strike() const
{
    Strike strike = pose();
    strike.stroke.speed = cueSpeed(ballSpeed());
    return strike;
}

ShotSetup Aim::shot() const
{
    const bool canStrike = cueBall().state.motion == Motion::Stationary;
    return {m_table.layout(), canStrike ? std::optional(strike()) : std::nullopt, m_table.physics()->profile};
}

} // namespace baize::ui
