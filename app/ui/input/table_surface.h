#pragma once

#include "fingers.h"

#include <QQuickItem>

namespace baize::ui {

/// Hands the Pointer the mouse and the touches over an item. It is not a MouseArea, whose events carry no time.
class TableSurface : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(baize::ui::Pointer *pointer READ pointer WRITE setPointer NOTIFY pointerChanged REQUIRED FINAL)
    /// Whether the item is the stroke pad and not the table. A press on the pad always begins a real stroke.
    Q_PROPERTY(bool isPad MEMBER m_isPad NOTIFY pointerChanged FINAL)

public:
    explicit TableSurface(QQuickItem *parent = nullptr);

    [[nodiscard]] Pointer *pointer() const { return m_pointer; }
    void setPointer(Pointer *pointer);

signals:
    void pointerChanged();

protected:
    void componentComplete() override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent *event) override;
    void hoverLeaveEvent(QHoverEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void touchEvent(QTouchEvent *event) override;
    void touchUngrabEvent() override;

private:
    void keepEveryMove(bool keeps);

    Pointer *m_pointer = nullptr;
    std::optional<Fingers> m_fingers;
    std::map<int, QPointF> m_touches; ///< by id
    QPointF m_hovered;
    bool m_isPad = false;
    std::optional<bool> m_wasMerging; ///< whether Qt merged moves before; set only while every move is kept
};

} // namespace baize::ui
