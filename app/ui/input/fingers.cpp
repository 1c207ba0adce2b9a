#include "fingers.h"

#include <QLineF>

namespace baize::ui {
namespace {

/// A finger rolls this far without meaning to move.
constexpr double fingerSlop = 10; // px

} // namespace

void Fingers::touch(const QList<QPointF> &down, double time)
{
    if (down.size() == 1 && m_gesture != Gesture::Pair && m_gesture != Gesture::Spent) {
        followOne(down[0], time);
    } else if (down.size() == 2) {
        followPair(down[0], down[1]);
    } else if (!down.isEmpty()) {
        // The finger that lingers after a pinch must not aim.
        cancel();
        m_gesture = Gesture::Spent;
    } else {
        if (m_gesture == Gesture::Resting)
            m_pointer.touch(m_start, m_startTime);
        if (m_gesture == Gesture::Resting || m_gesture == Gesture::Dragging)
            m_pointer.release(m_last, true);
        m_gesture = Gesture::None;
    }
}

void Fingers::cancel()
{
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Dragging)
        m_pointer.letGo();
}

void Fingers::followOne(const QPointF &finger, double time)
{
    if (m_gesture == Gesture::None) {
        m_gesture = Gesture::Resting;
        m_start = m_last = finger;
        m_startTime = time;
    } else if (m_gesture == Gesture::Resting && QLineF(m_start, finger).length() > fingerSlop) {
        m_gesture = Gesture::Dragging;
        m_pointer.touch(m_start, m_startTime);
    }
    if (m_gesture == Gesture::Dragging) {
        m_pointer.move(finger, time);
        m_last = finger;
    }
}

void Fingers::followPair(const QPointF &first, const QPointF &second)
{
    constexpr double spreadPerNotch = 1 / 0.85; // the camera's own, so that the cloth stays under the fingers

    const QPointF middle = (first + second) / 2;
    const double spread = std::max(QLineF(first, second).length(), 1.0);
    if (m_gesture != Gesture::Pair) {
        cancel();
        m_gesture = Gesture::Pair;
        m_start = m_last = middle;
        m_startSpread = m_lastSpread = spread;
        m_isZooming = m_isOrbiting = false;
    }
    // A pinch shifts the middle too, by up to half as much, and must not tip the overhead view over.
    const double pinched = std::abs(spread - m_startSpread);
    const double slid = QLineF(m_start, middle).length();
    m_isZooming = m_isZooming || pinched > 2 * fingerSlop;
    m_isOrbiting = m_isOrbiting || slid > std::max(2 * fingerSlop, pinched);
    if (m_isZooming)
        m_pointer.wheel(middle, std::log(spread / std::exchange(m_lastSpread, spread)) / std::log(spreadPerNotch));
    if (m_isOrbiting)
        m_pointer.orbit(middle - m_last);
    m_last = middle;
}

} // namespace baize::ui
