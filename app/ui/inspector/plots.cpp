#include "plots.h"

#include <baize/physics/motion.h>

#include <set>

namespace baize::ui {
namespace {

constexpr double markShare = 0.2; // of the height

struct MarkLook {
    QRgb colour;
    double height;
};

/// Each kind has its own height as well as its own colour.
MarkLook markLookOf(EventGroup group)
{
    switch (group) {
    case EventGroup::Strike:
        return {0xECEBE6, 1};
    case EventGroup::Balls:
        return {0xE3B960, 0.8};
    case EventGroup::Cushion:
        return {0x6FCF9A, 0.55};
    case EventGroup::Exit:
        return {0xFF9182, 1};
    case EventGroup::Bounce:
        return {0x9CCBFF, 0.35};
    case EventGroup::Motion:
        break;
    }
    return {0x737C84, 0.25};
}

void paintMarks(QPainter &painter, const QSizeF &size, std::span<const Event> events, double duration)
{
    std::set<std::pair<int, EventType>> drawn;
    for (const Event &event : events) {
        const auto [colour, share] = markLookOf(infoOf(event.type).group);
        const int x = static_cast<int>(event.time / duration * (size.width() - 2));
        const double height = share * markShare * size.height();
        if (drawn.emplace(x, event.type).second)
            painter.fillRect(QRectF(x, size.height() - height, 2, height), QColor(colour));
    }
}

void paintCurve(QPainter &painter, const QSizeF &size, const QPolygonF &curve, const QPointF &extent, const QPen &pen)
{
    const double floor = (0.96 - markShare) * size.height();
    const QPolygonF line = QTransform(size.width() / extent.x(), 0, 0, (4 - floor) / extent.y(), 0, floor).map(curve);
    painter.setPen(pen);
    painter.drawPolyline(line);
}

} // namespace

Plots::Plots(const Inspector &inspector, const EventList &events, const Preferences &preferences)
    : m_inspector(inspector)
    , m_events(events)
    , m_preferences(preferences)
{
    connect(this, &Plots::quantityChanged, this, &Plots::redraw);
    connect(&events, &EventList::filterChanged, this, &Plots::redraw);
    connect(&inspector, &Inspector::ballChanged, this, &Plots::redraw);
    connect(&inspector, &Inspector::ghostChanged, this, &Plots::redraw);
    connect(&inspector, &Inspector::timeChanged, this, &Plots::readingChanged);
    connect(&preferences, &Preferences::changed, this, &Plots::readingChanged);
}

double Plots::valueOf(const Footage &footage, const BallState &state) const
{
    const BallParams &params = footage.layout().balls[static_cast<std::size_t>(m_inspector.ball())].params;
    if (!isInPlay(state.motion))
        return 0;
    if (m_quantity == Height)
        return std::max(state.position.z() - params.radius, 0.0);
    if (m_quantity == Energy)
        return energy({state, params}, footage.replay().constants());
    return (m_quantity == Spin ? state.spin : state.velocity).norm();
}

QString Plots::textOf(double value) const
{
    const Units units = m_preferences.units();
    return QStringList{units.speed(value), units.spin(value), units.length(value), units.energy(value)}.at(m_quantity);
}

QString Plots::reading() const
{
    if (!m_inspector.isOpen())
        return {};
    const Footage &footage = *m_inspector.footage();
    return textOf(
        valueOf(footage, footage.replay().stateAt(static_cast<std::size_t>(m_inspector.ball()), m_inspector.time())));
}

QPolygonF Plots::curveOf(const Footage &footage) const
{
    constexpr double samples = 600;
    const auto ball = static_cast<std::size_t>(m_inspector.ball());
    const Replay &replay = footage.replay();
    const double step = m_inspector.duration() / samples;
    QPolygonF curve;
    double time = 0;
    const auto sampleUntil = [&](double end) {
        while (time < end) {
            curve << QPointF(time, valueOf(footage, replay.stateAt(ball, time)));
            time += step;
        }
    };
    for (const Event &event : replay.outcome().events) {
        for (const BallChange &change : replay.outcome().changesOf(event)) {
            if (change.ball != ball)
                continue;
            sampleUntil(event.time);
            curve << QPointF(event.time, valueOf(footage, change.before))
                  << QPointF(event.time, valueOf(footage, change.after));
        }
    }
    sampleUntil(m_inspector.duration());
    return curve;
}

void Plots::redraw()
{
    if (!m_inspector.isOpen() || m_inspector.duration() < 1e-9) {
        m_drawing.set({});
        return;
    }
    const QPolygonF curve = curveOf(*m_inspector.footage());
    const QPolygonF ghost = m_inspector.ghost() ? curveOf(*m_inspector.ghost()) : QPolygonF();
    m_highest = std::max(curve.boundingRect().bottom(), ghost.boundingRect().bottom());
    const std::vector<Event> marks = m_events.events();

    m_drawing.set([=, extent = QPointF(m_inspector.duration(), std::max(m_highest, 1e-6))](QPainter &painter,
                                                                                           const QSizeF &size) {
        const double width = size.height() / 50;
        paintMarks(painter, size, marks, extent.x());
        paintCurve(painter, size, ghost, extent, QPen(QColor(0x9CCBFF), width, Qt::DashLine));
        paintCurve(painter, size, curve, extent, QPen(QColor(0xECEBE6), width));
    });
    emit readingChanged();
}

} // namespace baize::ui
