#include "line_plot.h"

namespace baize::ui {
namespace {

/// The plot leaves this much room at each edge, so that no dot is cut off.
double dotRadiusIn(const QSizeF &size)
{
    return std::clamp(size.height() / 26, 3.0, 8.0);
}

} // namespace

double LinePlot::xOf(std::size_t index, const QSizeF &size) const
{
    const double share = values.size() > 1 ? static_cast<double>(index) / static_cast<double>(values.size() - 1) : 0.5;
    return std::lerp(dotRadiusIn(size), size.width() - dotRadiusIn(size), share);
}

std::size_t LinePlot::indexAt(double x, const QSizeF &size) const
{
    const double share = (x - dotRadiusIn(size)) / std::max(size.width() - 2 * dotRadiusIn(size), 1.0);
    const auto last = static_cast<double>(std::max<std::size_t>(values.size(), 1) - 1);
    return static_cast<std::size_t>(std::lround(std::clamp(share, 0.0, 1.0) * last));
}

Drawing::Painting LinePlot::painting() const
{
    return [plot = *this](QPainter &painter, const QSizeF &size) {
        const double dot = dotRadiusIn(size);
        const auto heightOf = [&](double value) { return std::lerp(size.height() - dot, dot, value); };
        QPolygonF line;
        for (std::size_t index = 0; const double value : plot.values)
            line << QPointF(plot.xOf(index++, size), heightOf(value));

        painter.setPen(Qt::NoPen);
        if (plot.level && !line.isEmpty()) {
            const double level = heightOf(*plot.level);
            const QPolygonF area = QPolygonF(line)
                                   << QPointF(line.back().x(), level) << QPointF(line.front().x(), level);
            for (const auto &[top, colour] :
                 {std::pair(0.0, QColor(227, 185, 96, 90)), std::pair(level, QColor(96, 150, 215, 90))}) {
                painter.setClipRect(QRectF(0, top, size.width(), top > 0 ? size.height() - level : level));
                painter.setBrush(colour);
                painter.drawPolygon(area);
            }
            painter.setClipping(false);
            painter.fillRect(QRectF(0, level, size.width(), 1), QColor(92, 100, 107));
        }
        painter.setPen(QPen(QColor(236, 235, 230), dot / 2.5));
        painter.drawPolyline(line);
        painter.setPen(Qt::NoPen);
        for (qsizetype index = 0; const QColor &colour : plot.dots) {
            painter.setBrush(colour);
            if (const QPointF centre = line.value(index++); colour.isValid())
                painter.drawEllipse(centre, dot, dot);
        }
    };
}

} // namespace baize::ui
