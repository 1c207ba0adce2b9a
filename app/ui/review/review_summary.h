#pragma once

#include "match_review.h"
#include "ui/drills/drill_list.h"
#include "ui/inspector/inspector.h"

namespace baize::ui {

/// What a review comes to for one of the two players.
class ReviewSummary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList names READ names NOTIFY changed FINAL)
    Q_PROPERTY(int player READ player WRITE setPlayer NOTIFY changed FINAL)
    Q_PROPERTY(QString rating READ rating NOTIFY changed FINAL)
    Q_PROPERTY(QString ratingNote READ ratingNote NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList tally READ tally NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList keyShots READ keyShots NOTIFY changed FINAL)
    Q_PROPERTY(QString weakness READ weakness NOTIFY changed FINAL)
    Q_PROPERTY(QString drill READ drill NOTIFY changed FINAL)

public:
    ReviewSummary(const TableState &table, const MatchReview &review, Inspector &inspector, DrillList &drills);

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] int player() const { return static_cast<int>(m_player); }
    void setPlayer(int player);

    [[nodiscard]] QString rating() const;
    [[nodiscard]] QString ratingNote() const;
    /// Returns the `word`, `colour` and `count` of each grade.
    [[nodiscard]] QVariantList tally() const;
    /// Each key shot has a `title`, its grade's `word` and `colour`, a `detail`, and its `step`.
    [[nodiscard]] QVariantList keyShots() const;
    [[nodiscard]] QString weakness() const;
    /// Returns the name of the drill for the player's weakness. It is empty if there is no such drill.
    [[nodiscard]] QString drill() const { return m_drill ? dataWords(m_drill->name) : QString(); }

    Q_INVOKABLE void goTo(int step) { m_inspector.coachAt(static_cast<std::size_t>(step)); }
    /// Goes to the player's first shot.
    Q_INVOKABLE void goToStart();
    Q_INVOKABLE void startDrill();

signals:
    void changed();

private:
    [[nodiscard]] std::optional<Technique> weakest() const;

    const TableState &m_table;
    const MatchReview &m_review;
    Inspector &m_inspector;
    DrillList &m_drills;
    std::size_t m_player = 0;
    std::shared_ptr<const Drill> m_drill;
};

} // namespace baize::ui
