#pragma once

#include "ui/inspector/inspector.h"
#include "ui/practice/editor.h"
#include "ui/scene/stage.h"
#include "ui/stroke/real_stroke.h"

namespace baize::ui {

/// Decides what the mouse, a finger and the arrow keys do on the table. Positions are pixels of the view, and times
/// are the events' own, in seconds.
class Pointer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// The pocket that a click would call, or -1.
    Q_PROPERTY(int pocket MEMBER m_pocket NOTIFY cursorChanged FINAL)
    /// The ball under the pointer, whose number may be too small to read or turned away.
    Q_PROPERTY(QString ballName MEMBER m_ballName NOTIFY cursorChanged FINAL)

public:
    Pointer(TableState &table, Playback &playback, Aim &aim, RealStroke &stroke, Calls &calls, PlayerSeat &seat,
            Editor &editor, Inspector &inspector, CameraRig &camera, Stage &stage, Notices &notices);

    [[nodiscard]] Qt::CursorShape cursor() const { return m_cursor; }

    /// Whether a real stroke is under way, or this drag may yet become one.
    [[nodiscard]] bool isStroking() const;

    void press(const QPointF &pixel, bool isPrimary, double time = 0);

    /// Acts as a press of the main button, but with more allowance for missing a ball or the cue.
    void touch(const QPointF &pixel, double time);

    /// Begins a real stroke from the pad beside the table.
    void pressPad(const QPointF &pixel, double time);
    void move(const QPointF &pixel, double time = 0);
    void release(const QPointF &pixel, bool isPrimary);
    void hover(const QPointF &pixel);
    void leave();
    void wheel(const QPointF &pixel, double notches) { m_camera.zoom(notches, pixel); }
    void orbit(const QPointF &pixels) { m_camera.orbit(pixels); }

    /// Ends a drag with no shot.
    void letGo();

    /// Moves the ball in hand or the selected ball, if there is one, and otherwise the aim and the power.
    /// `fineness` is 0, 1 or 2.
    void arrow(int right, int up, int fineness);

    /// Lets go of whatever is held, or leaves whatever mode is on.
    void cancel();

signals:
    void cursorChanged();

private:
    enum class Drag : std::uint8_t { None, Turning, Pulling, Stroking, Moving, Orbiting };

    [[nodiscard]] const Layout &layout() const
    {
        return m_inspector.isOpen() ? m_inspector.layout() : m_table.layout();
    }
    [[nodiscard]] std::optional<std::size_t> ballAt(const QPointF &pixel) const;
    [[nodiscard]] std::optional<Vec3> clothAt(const QPointF &pixel) const;
    [[nodiscard]] bool isOnCue(const QPointF &pixel) const;
    [[nodiscard]] int pocketAt(const QPointF &pixel) const;
    [[nodiscard]] QPointF backOfCue() const;
    [[nodiscard]] double leastTargetAt(const Vec3 &point) const;
    void begin(const QPointF &pixel, bool isPrimary, double time);
    void pressPrimary(const QPointF &pixel);
    void beginStroke(const QPointF &back);
    [[nodiscard]] std::size_t heldBall() const;
    void moveHeldBall(const Vec3 &wanted);
    void aimAt(const QPointF &pixel);
    void turn(const QPointF &pixel);
    void showCursor(const QPointF &pixel);

    TableState &m_table;
    Playback &m_playback;
    Aim &m_aim;
    RealStroke &m_stroke;
    Calls &m_calls;
    PlayerSeat &m_seat;
    Editor &m_editor;
    Inspector &m_inspector;
    CameraRig &m_camera;
    Stage &m_stage;
    Notices &m_notices;
    Drag m_drag = Drag::None;
    bool m_hasMoved = false; ///< the pointer has gone further than a hand shakes in a click
    bool m_isFinger = false;
    QPointF m_pressed;
    double m_pressedAt = 0;
    QPointF m_last;
    QPointF m_pullWay;
    Vec3 m_grip = Vec3::Zero(); ///< from the pointer to the centre of the ball that it holds
    std::string m_gripped;      ///< the id of the held ball, which may be taken off meanwhile
    QString m_ballName;
    int m_pocket = -1;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace baize::ui
