#pragma once

#include "event_list.h"
#include "ui/kit/drawing.h"
#include "ui/kit/preferences.h"

namespace baize::ui {

/// The timeline: one quantity of the chosen ball over the whole shot, above a mark for each listed event.
class Plots : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList quantities READ quantities CONSTANT FINAL)
    Q_PROPERTY(int quantity MEMBER m_quantity NOTIFY quantityChanged FINAL)
    Q_PROPERTY(baize::ui::Drawing *drawing READ drawing CONSTANT FINAL)
    Q_PROPERTY(QString highest READ highest NOTIFY readingChanged FINAL)
    Q_PROPERTY(QString reading READ reading NOTIFY readingChanged FINAL)

public:
    Plots(const Inspector &inspector, const EventList &events, const Preferences &preferences);

    [[nodiscard]] static QStringList quantities() { return {tr("Speed"), tr("Spin"), tr("Height"), tr("Energy")}; }
    [[nodiscard]] Drawing *drawing() { return &m_drawing; }
    [[nodiscard]] QString highest() const { return textOf(m_highest); }

    /// Returns the plotted quantity at the present time.
    [[nodiscard]] QString reading() const;

signals:
    void quantityChanged();
    void readingChanged();

private:
    enum Quantity { Speed, Spin, Height, Energy };

    [[nodiscard]] double valueOf(const Footage &footage, const BallState &state) const;
    [[nodiscard]] QString textOf(double value) const;
    [[nodiscard]] QPolygonF curveOf(const Footage &footage) const;
    void redraw();

    const Inspector &m_inspector;
    const EventList &m_events;
    const Preferences &m_preferences;
    int m_quantity = Speed;
    double m_highest = 0;
    Drawing m_drawing;
};

} // namespace baize::ui
