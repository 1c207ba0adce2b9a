#include "table_surface.h"

#include <QCoreApplication>
#include <QCursor>

namespace baize::ui {
namespace {

double secondsOf(const QInputEvent *event)
{
    return static_cast<double>(event->timestamp()) / 1000;
}

} // namespace

TableSurface::TableSurface(QQuickItem *parent)
    : QQuickItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
}

void TableSurface::setPointer(Pointer *pointer)
{
    m_pointer = pointer;
    m_fingers.emplace(*pointer);
    connect(pointer, &Pointer::cursorChanged, this,
            [this] { setCursor(m_isPad ? Qt::OpenHandCursor : m_pointer->cursor()); });
    emit pointerChanged();
}

/// Qt merges the moves that come during a slow frame, and a stroke is timed by them.
void TableSurface::keepEveryMove(bool keeps)
{
    constexpr auto merging = Qt::AA_CompressHighFrequencyEvents;
    if (keeps && !m_wasMerging) {
        m_wasMerging = QCoreApplication::testAttribute(merging);
        QCoreApplication::setAttribute(merging, false);
    } else if (!keeps && m_wasMerging) {
        QCoreApplication::setAttribute(merging, *m_wasMerging);
        m_wasMerging.reset();
    }
}

void TableSurface::mousePressEvent(QMouseEvent *event)
{
    const bool isPrimary = event->button() == Qt::LeftButton;
    if (!m_isPad) {
        forceActiveFocus();
        m_pointer->press(event->position(), isPrimary, secondsOf(event));
    } else if (isPrimary) {
        m_pointer->pressPad(event->position(), secondsOf(event));
    } else {
        m_pointer->letGo();
    }
    keepEveryMove(m_pointer->isStroking());
}

void TableSurface::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_isPad || m_pointer->isStroking())
        m_pointer->move(event->position(), secondsOf(event));
    keepEveryMove(m_pointer->isStroking());
}

void TableSurface::mouseReleaseEvent(QMouseEvent *event)
{
    m_pointer->release(event->position(), event->button() == Qt::LeftButton);
    if (m_isPad || !contains(event->position()))
        m_pointer->leave();
    keepEveryMove(false);
}

void TableSurface::mouseUngrabEvent()
{
    m_pointer->letGo();
    keepEveryMove(false);
}

void TableSurface::hoverMoveEvent(QHoverEvent *event)
{
    // Qt repeats the last hover with every frame.
    if (std::exchange(m_hovered, event->position()) != event->position())
        m_pointer->hover(event->position());
}

void TableSurface::hoverLeaveEvent(QHoverEvent * /*event*/)
{
    m_hovered = {};
    m_pointer->leave();
}

void TableSurface::wheelEvent(QWheelEvent *event)
{
    if (!m_isPad)
        m_pointer->wheel(event->position(), event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
}

void TableSurface::touchEvent(QTouchEvent *event)
{
    if (event->type() == QEvent::TouchCancel) {
        touchUngrabEvent();
        return;
    }
    forceActiveFocus();
    const auto report = [&] {
        QList<QPointF> down;
        for (const auto &[id, place] : m_touches)
            down << place;
        m_fingers->touch(down, secondsOf(event));
    };
    // A finger may move as it lifts, and a stroke may end in that move.
    for (const QEventPoint &point : event->points())
        m_touches[point.id()] = point.position();
    report();
    for (const QEventPoint &point : event->points()) {
        if (point.state() == QEventPoint::Released && m_touches.erase(point.id()) > 0)
            report();
    }
}

void TableSurface::touchUngrabEvent()
{
    m_touches.clear();
    m_fingers->cancel();
}

void TableSurface::componentComplete()
{
    QQuickItem::componentComplete();
    // On the pad, Qt passes one finger on as the mouse.
    setAcceptHoverEvents(!m_isPad);
    setAcceptTouchEvents(!m_isPad);
}

} // namespace baize::ui
