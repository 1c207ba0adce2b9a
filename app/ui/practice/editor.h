#pragma once

#include "ui/stroke/player_seat.h"

namespace baize::ui {

/// Adds, removes and picks balls on the practice table. Each change can be undone.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString selection READ selection NOTIFY changed FINAL)

public:
    Editor(TableState &table, Playback &playback, PlayerSeat &seat, Notices &notices);

    /// Returns the selected ball, which is the cue ball when no other is selected.
    [[nodiscard]] std::size_t selected() const;
    [[nodiscard]] QString selection() const;
    void select(std::size_t ball);
    void selectNext();

    /// Moves of one ball in a row are one step to undo.
    void moveSelected(const Vec3 &wanted);
    void addAt(const Vec3 &point);

    void toggle();
    void add();
    void remove();
    void strikeSelected();
    void clear();

signals:
    void changed();

private:
    [[nodiscard]] const Layout &layout() const { return m_table.layout(); }
    [[nodiscard]] std::size_t cueBall() const { return m_table.turn().cueBall; }
    void commit(Layout edited, const std::string &cueId);

    TableState &m_table;
    Playback &m_playback;
    PlayerSeat &m_seat;
    Notices &m_notices;
    std::string m_selected;
    bool m_isMoving = false; ///< the present step is a move of the selected ball
};

} // namespace baize::ui
