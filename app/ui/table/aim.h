#pragma once

#include "game/cueing.h"
#include "table_state.h"
#include "ui/shell/notices.h"

namespace baize::ui {

/// The stroke that the player is lining up. Angles are in degrees. It holds no ball of its own, so it fits whatever
/// table is shown.
class Aim : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(double direction READ direction WRITE setDirection NOTIFY changed FINAL)
    Q_PROPERTY(double power READ power WRITE setPower NOTIFY changed FINAL)
    Q_PROPERTY(double ballSpeed READ ballSpeed NOTIFY changed FINAL)
    Q_PROPERTY(double side READ side NOTIFY changed FINAL)
    Q_PROPERTY(double height READ height NOTIFY changed FINAL)
    Q_PROPERTY(double miscue READ miscue CONSTANT FINAL)
    Q_PROPERTY(bool risksMiscue READ risksMiscue NOTIFY changed FINAL)
    Q_PROPERTY(QStringList cues READ cues CONSTANT FINAL)
    Q_PROPERTY(int cue READ cue WRITE setCue NOTIFY changed FINAL)
    Q_PROPERTY(double elevation READ elevation WRITE setElevation NOTIFY changed FINAL)
    Q_PROPERTY(bool isRaised READ isRaised NOTIFY changed FINAL)
    Q_PROPERTY(bool isPulling READ isPulling NOTIFY changed FINAL)

public:
    Aim(const TableState &table, Notices &notices);

    [[nodiscard]] double direction() const { return m_direction; }
    [[nodiscard]] double power() const { return m_pull.value_or(m_power); }
    [[nodiscard]] double ballSpeed() const { return ballSpeedFor(power()); }
    [[nodiscard]] double side() const { return m_side; }
    [[nodiscard]] double height() const { return m_height; }
    [[nodiscard]] static double miscue() { return miscueOffset; }
    [[nodiscard]] bool risksMiscue() const { return std::hypot(m_side, m_height) > miscueOffset + 1e-9; }
    [[nodiscard]] static QStringList cues();
    [[nodiscard]] int cue() const { return static_cast<int>(m_cue); }

    /// What the player asked for, or more where the cue has to clear a ball or a rail.
    [[nodiscard]] double elevation() const;
    [[nodiscard]] bool isRaised() const { return elevation() > m_elevation + 1e-9; }
    [[nodiscard]] bool isPulling() const { return m_pull.has_value(); }

    void setDirection(double degrees);
    void setPower(double power);
    void setElevation(double degrees);

    /// By its place in cues(), going round.
    void setCue(int cue);

    /// In radii. It may pass the miscue ring if the cue's model can miscue, but stops short of the ball's edge.
    Q_INVOKABLE void setSpin(double side, double height);

    /// The same, but it catches on the ring, so that the most spin that is safe is easy to find by mouse.
    Q_INVOKABLE void dragSpin(double side, double height);
    Q_INVOKABLE void typeDirection(const QString &text);

    /// At the centre of the next ball on, going clockwise.
    void nextBall();
    void aimAt(const Vec3 &point);

    /// Drawing the cue back by mouse. Letting go shoots, unless it was pushed back to nothing or cancelled.
    Q_INVOKABLE void beginPull();
    Q_INVOKABLE void pullTo(double power);
    Q_INVOKABLE void release();
    Q_INVOKABLE void cancelPull();

    void faceNearestBall();
    void restore(const Stroke &stroke);

    [[nodiscard]] Strike strike() const;

    /// The table as it stands, with this stroke if there is a ball at rest to strike.
    [[nodiscard]] ShotSetup shot() const;

    /// With no speed.
    [[nodiscard]] Strike pose() const;

signals:
    void changed();
    void released();

    /// The player, and not the game, changed something.
    void touched();

private:
    void address();
    [[nodiscard]] const Ball &cueBall() const { return m_table.layout().balls[m_table.turn().cueBall]; }
    [[nodiscard]] Strike raisedBy(double degrees) const;
    [[nodiscard]] double cueSpeed(double ballSpeed) const;
    void limitSpin();
    void touch();
    [[nodiscard]] double directionTo(const Vec3 &point) const;

    const TableState &m_table;
    Notices &m_notices;
    double m_direction = 0;
    double m_power = 0.5;
    double m_side = 0;
    double m_height = 0;
    double m_elevation = 0;
    Cue m_cue = Cue::Play;
    std::optional<double> m_pull;
    bool m_wasDrawn = false; ///< the pull has been far enough back to shoot
};

} // namespace baize::ui
