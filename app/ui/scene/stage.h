#pragma once

#include "ball_instances.h"
#include "scenery.h"
#include "ui/aids/guide.h"
#include "ui/camera/camera_operator.h"

#include <QTimer>

namespace baize::ui {

/// Poses the balls and the cue: from the replay while one is showing, and otherwise from the table and the aim.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::BallInstances *balls READ balls CONSTANT FINAL)
    Q_PROPERTY(baize::ui::TracedBalls *tracedBalls READ tracedBalls CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *card READ card CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *cue READ cue CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *cueShadow READ cueShadow CONSTANT FINAL)
    Q_PROPERTY(bool showsCue READ showsCue NOTIFY posed FINAL)
    Q_PROPERTY(QVector3D cueTip READ cueTip NOTIFY posed FINAL)
    Q_PROPERTY(QVector4D cueTipSphere READ cueTipSphere NOTIFY posed FINAL)
    Q_PROPERTY(QVector4D cueButtSphere READ cueButtSphere NOTIFY posed FINAL)
    Q_PROPERTY(QQuaternion cueRotation READ cueRotation NOTIFY posed FINAL)
    Q_PROPERTY(double cueDirection MEMBER m_cueDirection NOTIFY posed FINAL)
    Q_PROPERTY(double cueShadowLength READ cueShadowLength NOTIFY posed FINAL)
    Q_PROPERTY(bool isStill READ isStill NOTIFY stillnessChanged FINAL)

public:
    Stage(const TableState &table, const Playback &playback, const Aim &aim, const Guide &guide,
          const Preferences &preferences, CameraRig &camera, Scenery &scenery);

    [[nodiscard]] BallInstances *balls() { return &m_balls; }
    [[nodiscard]] TracedBalls *tracedBalls() { return &m_tracedBalls; }
    [[nodiscard]] Mesh *card() { return &m_card; }
    [[nodiscard]] Mesh *cue() { return &m_cueMesh; }
    [[nodiscard]] Mesh *cueShadow() { return &m_cueShadow; }
    [[nodiscard]] bool showsCue() const { return m_isCueOut && !m_isEyeInCue; }
    [[nodiscard]] const CueLine &cueLine() const { return m_cue; }
    [[nodiscard]] QVector3D cueTip() const { return toScene(m_cue.tip); }
    [[nodiscard]] QQuaternion cueRotation() const { return QQuaternion::rotationTo({0, 0, 1}, toScene(m_cue.back)); }

    /// Each sphere is the centre and radius of one end of the cue, for its shadow. A cue that is put away has no
    /// thickness.
    [[nodiscard]] QVector4D cueTipSphere() const;
    [[nodiscard]] QVector4D cueButtSphere() const;

    /// Returns the shadow's length as a share of a playing cue's shadow.
    [[nodiscard]] double cueShadowLength() const;

    /// Whether nothing has moved for a moment, so that a frame can afford to be slow.
    [[nodiscard]] bool isStill() const { return !m_stillSoon.isActive(); }

    /// Keeps the view behind the cue where it is, while the cue ball is dragged across it.
    void holdCamera(bool isHeld);

    /// A clip has the director's cuts even when it is filmed from the inspector.
    void setFilming(bool isFilming);

signals:
    void posed();
    void stillnessChanged();

private:
    [[nodiscard]] const Layout &shownLayout() const;
    void pose();
    void poseBalls();
    void poseCue(const std::optional<Strike> &strike);
    void followCamera();

    const TableState &m_table;
    const Playback &m_playback;
    const Aim &m_aim;
    const Guide &m_guide;
    const Preferences &m_preferences;
    CameraRig &m_camera;
    Scenery &m_scenery;
    CameraOperator m_operator{m_camera};
    BallInstances m_balls;
    TracedBalls m_tracedBalls;
    Mesh m_card;
    Mesh m_cueMesh;
    Mesh m_cueShadow;
    bool m_isCueOut = false;
    bool m_isEyeInCue = false;
    CueLine m_cue{Vec3::Zero(), Vec3::UnitX()};
    Cue m_cueKind = Cue::Play;
    TableKind m_cueStyle = TableKind::Pool;
    double m_cueDirection = 0; ///< degrees
    bool m_holdsCamera = false;
    bool m_isFilming = false;
    QTimer m_stillSoon;
};

} // namespace baize::ui
