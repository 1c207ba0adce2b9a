#pragma once

#include "ui/inspector/inspector.h"
#include "ui/practice/editor.h"
#include "ui/scene/stage.h"

namespace baize::ui {

/// Decides what the mouse, and the arrow keys, do on the table. Positions are pixels of the view.
class Pointer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int cursor MEMBER m_cursor NOTIFY cursorChanged FINAL)
    /// The ball under the pointer, whose number may be too small to read or turned away.
    Q_PROPERTY(QString ballName MEMBER m_ballName NOTIFY cursorChanged FINAL)

public:
    Pointer(TableState &table, Playback &playback, Aim &aim, PlayerSeat &seat, Editor &editor, Inspector &inspector,
            CameraRig &camera, Stage &stage, Notices &notices);

    Q_INVOKABLE void press(const QPointF &pixel, bool isPrimary);
    Q_INVOKABLE void move(const QPointF &pixel);
    Q_INVOKABLE void release(const QPointF &pixel, bool isPrimary);
    Q_INVOKABLE void wheel(const QPointF &pixel, double notches) { m_camera.zoom(notches, pixel); }

    /// Moves the ball in hand or the selected ball, if there is one, and otherwise the aim and the power.
    /// `fineness` is 0, 1 or 2.
    void arrow(int right, int up, int fineness);

    /// Lets go of whatever is held, or leaves whatever mode is on.
    Q_INVOKABLE void cancel();

signals:
    void cursorChanged();

private:
    enum class Drag : std::uint8_t { None, Turning, Pulling, Moving, Orbiting };

    [[nodiscard]] const Layout &layout() const
    {
        return m_inspector.isOpen() ? m_inspector.layout() : m_table.layout();
    }
    [[nodiscard]] std::optional<std::size_t> ballAt(const QPointF &pixel) const;
    [[nodiscard]] std::optional<Vec3> clothAt(const QPointF &pixel) const;
    [[nodiscard]] bool isOnCue(const QPointF &pixel) const;
    void pressPrimary(const QPointF &pixel);
    [[nodiscard]] std::size_t heldBall() const;
    void moveHeldBall(const Vec3 &wanted);
    void aimAt(const QPointF &pixel);
    void turn(const QPointF &pixel);
    void showCursor(const QPointF &pixel);

    TableState &m_table;
    Playback &m_playback;
    Aim &m_aim;
    PlayerSeat &m_seat;
    Editor &m_editor;
    Inspector &m_inspector;
    CameraRig &m_camera;
    Stage &m_stage;
    Notices &m_notices;
    Drag m_drag = Drag::None;
    bool m_hasMoved = false; ///< further than a hand shakes in a click
    QPointF m_pressed;
    QPointF m_last;
    QPointF m_pullWay;
    Vec3 m_grip = Vec3::Zero(); ///< from the pointer to the centre of the ball that it holds
    std::string m_gripped;      ///< the id of that ball, which may be taken off meanwhile
    QString m_ballName;
    int m_cursor = Qt::ArrowCursor;
};

} // namespace baize::ui
