#pragma once

#include <QList>
#include <QPointF>

#include <optional>
#include <vector>

namespace baize::ui {

/// Measures a hand that draws back from a point and pushes through it. The backswing sets the line, so it may run
/// along the cue or straight down the screen. Lengths are in heights of the view, with y down, and times are the
/// events' own, in seconds.
class StrokeGauge {
public:
    struct Delivery {
        double ballSpeed; ///< m/s
        double drift;     ///< degrees that the hand came through to the right of its backswing's line
        double error;     ///< degrees that the cue is sent to the right of the aim
    };

    /// A shorter backswing than this is only a hand that shook, and cannot strike.
    static constexpr double leastBackswing = 0.03;

    /// `back` is the unit vector along the cue, from its tip to its butt.
    StrokeGauge(const QPointF &start, double time, const QPointF &back);

    /// Follows the hand, and returns the delivery once the hand is through.
    std::optional<Delivery> move(const QPointF &point, double time);

    /// How far behind the start the hand is.
    [[nodiscard]] double depth() const { return std::max(0.0, aligned(m_samples.back().offset).y()); }
    [[nodiscard]] bool isDrawn() const;

    /// The hand's path, with x to the right of the line and y back along it, in lengths of the backswing.
    [[nodiscard]] QList<QPointF> trace() const;

    /// Where in the trace the hand last turned to come forward.
    [[nodiscard]] std::size_t turn() const;

private:
    struct Sample {
        QPointF offset; ///< from the start
        double time;
    };

    [[nodiscard]] QPointF aligned(const QPointF &offset) const;
    [[nodiscard]] double depthAt(double time) const;
    [[nodiscard]] Delivery deliver();

    QPointF m_start;
    QPointF m_back;
    QPointF m_deepest;
    std::vector<Sample> m_samples;
};

} // namespace baize::ui
