#pragma once

#include "director.h"

namespace baize::ui {

/// Adds, removes and picks balls on the practice table. Each change can be undone.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString selection READ selection NOTIFY changed FINAL)

public:
    Editor(Director &director, Notices &notices);

    [[nodiscard]] std::size_t selected() const;
    [[nodiscard]] QString selection() const;
    void select(std::size_t ball);

    /// Call before moving the selected ball, so that undo puts it back.
    void beginMove();
    void addAt(const Vec3 &point);

    Q_INVOKABLE void toggle();
    Q_INVOKABLE void selectNext();
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void strikeSelected();
    Q_INVOKABLE void clear();

signals:
    void changed();

private:
    [[nodiscard]] const Layout &layout() const { return m_director.session().layout(); }
    [[nodiscard]] std::size_t cueBall() const { return m_director.session().turn().cueBall; }
    void commit(Layout edited, const std::string &cueId);

    Director &m_director;
    Notices &m_notices;
    std::string m_selected;
    bool m_isMoving = false; ///< the present step is a move of the selected ball
};

} // namespace baize::ui
