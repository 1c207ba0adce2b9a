#pragma once

#include "game/cueing.h"
#include "view_model.h"

#include <baize/physics/models.h>

namespace baize::ui {

/// The stroke that the player is lining up. Angles are in degrees.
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
    Q_PROPERTY(double elevation READ elevation WRITE setElevation NOTIFY changed FINAL)
    Q_PROPERTY(bool isRaised READ isRaised NOTIFY changed FINAL)
    Q_PROPERTY(bool isPulling READ isPulling NOTIFY changed FINAL)

public:
    [[nodiscard]] double direction() const { return m_direction; }
    [[nodiscard]] double power() const { return m_pull.value_or(m_power); }
    [[nodiscard]] double ballSpeed() const { return ballSpeedFor(power()); }
    [[nodiscard]] double side() const { return m_side; }
    [[nodiscard]] double height() const { return m_height; }
    [[nodiscard]] static double miscue() { return miscueOffset; }

    /// What the player asked for, or more where the cue has to clear a ball or a rail.
    [[nodiscard]] double elevation() const { return m_clearing; }
    [[nodiscard]] bool isRaised() const { return m_clearing > m_elevation + 1e-9; }
    [[nodiscard]] bool isPulling() const { return m_pull.has_value(); }

    void setDirection(double degrees);
    void setPower(double power);
    void setElevation(double degrees);

    /// In radii. It stops at the miscue ring.
    Q_INVOKABLE void setSpin(double side, double height);
    Q_INVOKABLE void typeDirection(const QString &text);

    /// At the centre of the next ball on, going clockwise.
    Q_INVOKABLE void nextBall();
    void aimAt(const Vec3 &point);

    /// Drawing the cue back by mouse. Letting go shoots, unless it was pushed back to nothing or cancelled.
    Q_INVOKABLE void beginPull();
    Q_INVOKABLE void pullTo(double power);
    Q_INVOKABLE void release();
    Q_INVOKABLE void cancelPull();

    /// The balls have moved, and the stroke stays as it is.
    void setTable(const Layout &layout, const Turn &turn);

    /// A fresh, plain stroke at a ball on.
    void address(bool isBreak);
    void faceNearestBall();
    void restore(const Stroke &stroke, const Resolver &resolver);

    [[nodiscard]] Strike strike(const Resolver &resolver) const;

    /// With no speed.
    [[nodiscard]] Strike pose() const;

signals:
    void changed();
    void released();
    void refused(const QString &reason);

    /// The player, and not the game, changed something.
    void touched();

private:
    void update();
    void touch();
    [[nodiscard]] double directionTo(const Vec3 &point) const;

    Layout m_layout = emptyLayout(defaultTablePreset());
    Turn m_turn;
    double m_direction = 0;
    double m_power = 0.5;
    double m_side = 0;
    double m_height = 0;
    double m_elevation = 0;
    double m_clearing = 0;
    std::optional<double> m_pull;
    bool m_wasDrawn = false; ///< the pull has been far enough back to shoot
};

} // namespace baize::ui
