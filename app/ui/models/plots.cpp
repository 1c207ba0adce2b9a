#include "plots.h"

#include <baize/physics/motion.h>

#include <set>

namespace baize::ui {
namespace {

constexpr double markShare = 0.2; // of the height

struct Mark {
    double time;
    EventType type;
};

/// Each kind has its own height as well as its own colour.
void paintMarks(QPainter &painter, const QSizeF &size, std::span<const Mark> marks, double duration)
{
    static constexpr std::array<std::pair<QRgb, double>, 9> looks{{{0xECEBE6, 1},
                                                                   {0xE3B960, 0.8},
                                                                   {0xE3B960, 0.8},
                                                                   {0x6FCF9A, 0.55},
                                                                   {0x6FCF9A, 0.55},
                                                                   {0xFF9182, 1},
                                                                   {0x9CCBFF, 0.35},
                                                                   {0xFF9182, 1},
                                                                   {0x737C84, 0.25}}};
    std::set<std::pair<int, EventType>> drawn;
    for (const auto &[time, type] : marks) {
        const auto [colour, share] = looks.at(static_cast<std::size_t>(type));
        const int x = static_cast<int>(time / duration * (size.width() - 2));
        const double height = share * markShare * size.height();
        if (drawn.emplace(x, type).second)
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
    connect(&inspector.playback(), &Playback::shotChanged, this, &Plots::redraw);
    connect(&inspector.playback(), &Playback::timeChanged, this, &Plots::readingChanged);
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
    const Footage &footage = m_inspector.footage();
    return textOf(valueOf(footage, footage.replay().stateAt(static_cast<std::size_t>(m_inspector.ball()),
                                                            m_inspector.playback().time())));
}

QPolygonF Plots::curveOf(const Footage &footage) const
{
    constexpr double samples = 600;
    const auto ball = static_cast<std::size_t>(m_inspector.ball());
    const Replay &replay = footage.replay();
    const double step = m_inspector.playback().duration() / samples;
    QPolygonF curve;
    double time = 0;
    const auto sampleUntil = [&](double end) {
        for (; time < end; time += step)
            curve << QPointF(time, valueOf(footage, replay.stateAt(ball, time)));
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
    sampleUntil(m_inspector.playback().duration());
    return curve;
}

void Plots::redraw()
{
    const Playback &playback = m_inspector.playback();
    if (!m_inspector.isOpen() || playback.duration() < 1e-9) {
        m_drawing.set({});
        return;
    }
    const QPolygonF curve = curveOf(m_inspector.footage());
    const QPolygonF ghost = playback.ghost() ? curveOf(*playback.ghost()) : QPolygonF();
    m_highest = std::max(curve.boundingRect().bottom(), ghost.boundingRect().bottom());
    std::vector<Mark> marks;
    for (const std::size_t index : m_events.events())
        marks.push_back({m_inspector.file().outcome.events[index].time, m_inspector.file().outcome.events[index].type});

    m_drawing.set(
        [=, extent = QPointF(playback.duration(), std::max(m_highest, 1e-6))](QPainter &painter, const QSizeF &size) {
            const double width = size.height() / 50;
            paintMarks(painter, size, marks, extent.x());
            paintCurve(painter, size, ghost, extent, QPen(QColor(0x9CCBFF), width, Qt::DashLine));
            paintCurve(painter, size, curve, extent, QPen(QColor(0xECEBE6), width));
        });
    emit readingChanged();
}

} // namespace baize::ui
