#pragma once

#include "aim.h"
#include "stroke_gauge.h"
#include "ui/kit/drawing.h"
#include "ui/kit/preferences.h"

namespace baize::ui {

/// The stroke that is played by hand: drawn back, and pushed through. Afterwards it has a trace and a sentence.
class RealStroke : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Drawing *trace READ trace CONSTANT FINAL)
    Q_PROPERTY(QString report READ report NOTIFY changed FINAL)

public:
    RealStroke(const TableState &table, Aim &aim, const Preferences &preferences, Notices &notices);

    [[nodiscard]] bool isChosen() const { return m_preferences.hasRealStroke(); }
    [[nodiscard]] bool isUnderWay() const { return m_gauge.has_value(); }
    [[nodiscard]] Drawing *trace() { return &m_trace; }

    /// Says how the last stroke went. It is empty before the first stroke.
    [[nodiscard]] QString report() const;

    /// Points and times are in StrokeGauge's units.
    void begin(const QPointF &point, double time, const QPointF &back);
    void move(const QPointF &point, double time);

    /// Letting go before the hand is through plays no shot.
    void letGo();

signals:
    void changed();
    void struck();

private:
    void draw(const StrokeGauge &gauge);

    const TableState &m_table;
    Aim &m_aim;
    const Preferences &m_preferences;
    Notices &m_notices;
    std::optional<StrokeGauge> m_gauge;
    std::optional<StrokeGauge::Delivery> m_last;
    Drawing m_trace;
};

} // namespace baize::ui
