#pragma once

#include "pointer.h"

namespace baize::ui {

/// Turns touches on the table into gestures. One finger is the mouse's main button; two pinch and orbit. A finger
/// does nothing until it moves or lifts, so that the first of two never changes the aim.
class Fingers {
public:
    explicit Fingers(Pointer &pointer)
        : m_pointer(pointer)
    {
    }

    /// Takes every finger that is down, in pixels of the view and always in the same order. `time` is in seconds.
    void touch(const QList<QPointF> &down, double time);

    /// Call this when the system has taken the touch away.
    void cancel();

private:
    enum class Gesture : std::uint8_t { None, Resting, Dragging, Pair, Spent };

    void followOne(const QPointF &finger, double time);
    void followPair(const QPointF &first, const QPointF &second);

    Pointer &m_pointer;
    Gesture m_gesture = Gesture::None;
    QPointF m_start; ///< where the finger started, or the point between two fingers
    QPointF m_last;
    double m_startTime = 0;
    double m_startSpread = 0;
    double m_lastSpread = 0;
    bool m_isZooming = false;
    bool m_isOrbiting = false;
};

} // namespace baize::ui
