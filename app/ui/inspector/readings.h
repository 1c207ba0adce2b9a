#pragma once

#include "analysis/event_report.h"
#include "inspector.h"
#include "ui/kit/facts.h"

namespace baize::ui {

/// The inspected shot and its current event in words and figures, as rows for Facts.qml.
class Readings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString eventTitle READ eventTitle NOTIFY eventChanged FINAL)
    Q_PROPERTY(QVariantList event READ eventFacts NOTIFY eventChanged FINAL)
    Q_PROPERTY(QVariantList forces READ forces NOTIFY eventChanged FINAL)
    Q_PROPERTY(QVariantList stroke READ stroke NOTIFY shotChanged FINAL)
    Q_PROPERTY(QVariantList energy READ energy NOTIFY shotChanged FINAL)
    Q_PROPERTY(QVariantList physics READ physics NOTIFY shotChanged FINAL)

public:
    Readings(const Inspector &inspector, const Preferences &preferences);

    [[nodiscard]] QString eventTitle() const;
    /// Returns the event's angles and speeds, which a player can see.
    [[nodiscard]] QVariantList eventFacts() const;
    /// Returns what lies behind the event's angles and speeds, such as spin, impulse and force.
    [[nodiscard]] QVariantList forces() const;
    [[nodiscard]] QVariantList stroke() const;
    [[nodiscard]] QVariantList energy() const;
    [[nodiscard]] QVariantList physics() const;

signals:
    void eventChanged();
    void shotChanged();

private:
    [[nodiscard]] std::vector<BallChange> ballsShownFor(const Event &event) const;
    [[nodiscard]] EventReport reportOn(const Event &event) const;

    const Inspector &m_inspector;
    const Preferences &m_preferences;
};

} // namespace baize::ui
