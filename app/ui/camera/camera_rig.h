#pragma once

#include "ui/shell/view_model.h"

#include <baize/physics/ball.h>

#include <QMatrix4x4>
#include <QQuaternion>
#include <QVariantAnimation>

namespace baize::ui {

/// Where the camera is, and what lies under a point of the view. It never touches the aim.
class CameraRig : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(View view READ view NOTIFY moved FINAL)
    Q_PROPERTY(QVector3D position READ position NOTIFY moved FINAL)
    Q_PROPERTY(QQuaternion rotation READ rotation NOTIFY moved FINAL)
    Q_PROPERTY(double fieldOfView READ fieldOfView CONSTANT FINAL)
    Q_PROPERTY(double distance READ distance NOTIFY moved FINAL)
    Q_PROPERTY(QMatrix4x4 toView READ toView NOTIFY moved FINAL)

public:
    enum View { WholeTable, Overhead, BehindCue };
    Q_ENUM(View)

    CameraRig();

    [[nodiscard]] View view() const { return m_view; }
    [[nodiscard]] Vec3 eye() const { return m_pose.eye(); }
    [[nodiscard]] QVector3D position() const;
    [[nodiscard]] QQuaternion rotation() const;
    [[nodiscard]] static double fieldOfView() { return 34; } ///< degrees, from top to bottom
    [[nodiscard]] double distance() const { return m_pose.distance; }
    [[nodiscard]] bool isGliding() const { return m_glide.state() == QAbstractAnimation::Running; }
    [[nodiscard]] QSizeF size() const { return m_size; }

    /// From the table to the view's pixels. The result's z is positive for a point in front of the camera.
    [[nodiscard]] QMatrix4x4 toView() const;
    [[nodiscard]] QPointF project(const Vec3 &point) const;

    /// The unit vector from the eye through a pixel.
    [[nodiscard]] Vec3 rayThrough(const QPointF &pixel) const;

    /// Empty where the pixel is above the horizon.
    [[nodiscard]] std::optional<Vec3> pointAt(const QPointF &pixel, double height) const;

    /// The horizontal unit vector that is "up the screen".
    [[nodiscard]] Vec3 ahead() const;

    Q_INVOKABLE void resize(double width, double height);
    Q_INVOKABLE void show(baize::ui::CameraRig::View view);
    void orbit(const QPointF &pixels);
    void zoom(double notches, const QPointF &pixel);
    void setTable(double length, double width);

    /// For the view behind the cue, which rises with the cue, and stands back when there is no stroke to sight.
    void follow(const Vec3 &ball, const Stroke &stroke, bool isSighting);

    /// Goes at once to wherever it is gliding.
    void settle();

signals:
    void moved();

private:
    struct Pose {
        Vec3 target = Vec3::Zero();
        double yaw = 0;
        double pitch = 0;
        double distance = 1;

        /// Its columns are right, up and backward.
        [[nodiscard]] Eigen::Matrix3d axes() const;
        [[nodiscard]] Vec3 eye() const { return target + distance * axes().col(2); }
    };

    [[nodiscard]] Pose wanted() const;
    [[nodiscard]] Pose framingTable(double yaw, double pitch) const;
    [[nodiscard]] double focalLength() const;
    void glide();
    void update();

    View m_view = WholeTable;
    QSizeF m_size{1280, 720};
    Vec3 m_table = Vec3::Ones();
    double m_yaw = 0; ///< behind the cue, from the line of aim
    double m_pitch = 0;
    double m_zoom = 1;
    Vec3 m_pan = Vec3::Zero();
    Vec3 m_ball = Vec3::Zero();
    double m_direction = 0;
    double m_rise = 0; ///< rad added to the pitch, to see over a raised cue
    bool m_isSighting = true;
    Pose m_pose;
    Pose m_glideFrom;
    QVariantAnimation m_glide;
};

} // namespace baize::ui
