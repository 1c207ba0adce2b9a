#pragma once

#include "review_summary.h"
#include "ui/kit/drawing.h"

namespace baize::ui {

/// The summary's player's chance of winning one rack, at its start and after each shot. It follows the inspector.
class WinGraph : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Drawing *drawing READ drawing CONSTANT FINAL)
    Q_PROPERTY(QStringList racks READ racks NOTIFY changed FINAL)
    Q_PROPERTY(int rack READ rack WRITE setRack NOTIFY changed FINAL)
    Q_PROPERTY(QString top READ top NOTIFY changed FINAL)
    Q_PROPERTY(QString bottom READ bottom NOTIFY changed FINAL)
    /// A few words on each shot of the rack.
    Q_PROPERTY(QStringList shots READ shots NOTIFY changed FINAL)
    /// Which of them is being inspected, or -1.
    Q_PROPERTY(int current READ current NOTIFY changed FINAL)

public:
    WinGraph(const MatchReview &review, const ReviewSummary &summary, Inspector &inspector);

    [[nodiscard]] Drawing *drawing() { return &m_drawing; }
    [[nodiscard]] QStringList racks() const;
    [[nodiscard]] int rack() const { return m_rack; }
    void setRack(int rack);
    [[nodiscard]] QString top() const { return tr("%1 wins").arg(m_summary.names().at(m_summary.player())); }
    [[nodiscard]] QString bottom() const { return tr("%1 wins").arg(m_summary.names().at(1 - m_summary.player())); }
    [[nodiscard]] QStringList shots() const;
    [[nodiscard]] int current() const;

    Q_INVOKABLE void goTo(int shot);

signals:
    void changed();

private:
    void follow();
    void redraw();

    const MatchReview &m_review;
    const ReviewSummary &m_summary;
    Inspector &m_inspector;
    int m_rack = 0;
    std::vector<coach::ShotReview> m_shots;
    Drawing m_drawing;
};

} // namespace baize::ui
