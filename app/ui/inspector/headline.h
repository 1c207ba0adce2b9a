#pragma once

#include "analysis/shot_summary.h"
#include "inspector.h"
#include "ui/kit/facts.h"

#include <QPointF>

namespace baize::ui {

/// What a player asks first of the inspected shot: its cut, throw, tip position and speed.
class Headline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// The cut, throw, tip position and speed, each with a label, a value and a remark. The list is empty for a shot
    /// with no stroke.
    Q_PROPERTY(QVariantList figures READ figures NOTIFY changed FINAL)
    /// The tip's place, right and up from the centre of the ball, in radii.
    Q_PROPERTY(QPointF tip READ tip NOTIFY changed FINAL)

public:
    Headline(const Inspector &inspector, const Preferences &preferences);

    [[nodiscard]] QVariantList figures() const;
    [[nodiscard]] QPointF tip() const;

signals:
    void changed();

private:
    void addHit(Facts &facts, const OpeningHit &hit) const;

    const Inspector &m_inspector;
    const Preferences &m_preferences;
};

} // namespace baize::ui
