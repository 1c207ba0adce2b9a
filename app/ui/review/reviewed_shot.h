#pragma once

#include "match_review.h"
#include "ui/drills/drill_table.h"
#include "ui/inspector/inspector.h"

namespace baize::ui {

/// What the match's review says of the inspected shot. Every text is empty if it says nothing.
class ReviewedShot : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString word MEMBER m_word NOTIFY changed FINAL)
    Q_PROPERTY(QColor colour MEMBER m_colour NOTIFY changed FINAL)
    Q_PROPERTY(QString player MEMBER m_player NOTIFY changed FINAL)
    Q_PROPERTY(QString swing MEMBER m_swing NOTIFY changed FINAL)
    Q_PROPERTY(QString reasons MEMBER m_reasons NOTIFY changed FINAL)
    Q_PROPERTY(QString better MEMBER m_better NOTIFY changed FINAL)

public:
    ReviewedShot(const TableState &table, Inspector &inspector, const MatchReview &review, DrillTable &drills);

    /// Sets the position up: as a drill if the shot was reviewed, and otherwise on the practice table.
    void tryAgain();

signals:
    void changed();

private:
    [[nodiscard]] const coach::ShotReview *shot() const;
    void follow();

    const TableState &m_table;
    Inspector &m_inspector;
    const MatchReview &m_review;
    DrillTable &m_drills;
    QString m_word;
    QColor m_colour = Qt::transparent;
    QString m_player;
    QString m_swing;
    QString m_reasons;
    QString m_better;
};

} // namespace baize::ui
