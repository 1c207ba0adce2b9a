#include "camera_rig.h"

#include "game/angles.h"
#include "ui/scene/mesh.h"

#include <baize/physics/table_plan.h>

namespace baize::ui {

Eigen::Matrix3d CameraRig::Pose::axes() const
{
    const Vec3 right = headingOf(yaw).cross(Vec3::UnitZ());
    const Vec3 backward = std::sin(pitch) * Vec3::UnitZ() - std::cos(pitch) * headingOf(yaw);
    return (Eigen::Matrix3d() << right, backward.cross(right), backward).finished();
}

CameraRig::CameraRig()
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(380);
    m_glide.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, &CameraRig::update);
    show(WholeTable);
    settle();
}

QVector3D CameraRig::position() const
{
    return toScene(eye());
}

QQuaternion CameraRig::rotation() const
{
    return toScene(m_pose.axes());
}

Vec3 CameraRig::ahead() const
{
    return headingOf(m_pose.yaw);
}

double CameraRig::focalLength() const
{
    return m_size.height() / 2 / std::tan(fieldOfView() / 2 * degree);
}

QMatrix4x4 CameraRig::toView() const
{
    Eigen::Matrix<double, 4, 3> lens;
    lens << focalLength(), 0, -m_size.width() / 2, 0, -focalLength(), -m_size.height() / 2, 0, 0, 0, 0, 0, -1;
    Eigen::Matrix<double, 4, 4, Eigen::RowMajor> matrix;
    matrix << lens * m_pose.axes().transpose(), -lens * m_pose.axes().transpose() * eye();
    matrix(2, 3) = 1;
    return QMatrix4x4(matrix.cast<float>().eval().data());
}

QPointF CameraRig::project(const Vec3 &point) const
{
    return toView().map(toScene(point)).toPointF();
}

Vec3 CameraRig::rayThrough(const QPointF &pixel) const
{
    return (m_pose.axes() * Vec3(pixel.x() - m_size.width() / 2, m_size.height() / 2 - pixel.y(), -focalLength()))
        .normalized();
}

std::optional<Vec3> CameraRig::pointAt(const QPointF &pixel, double height) const
{
    const Vec3 ray = rayThrough(pixel);
    const double way = (height - eye().z()) / ray.z();
    return way > 0 && std::isfinite(way) ? std::optional<Vec3>(eye() + way * ray) : std::nullopt;
}

CameraRig::Pose CameraRig::framingTable(double yaw, double pitch) const
{
    constexpr double fill = 0.965;

    // Each side of the view touches the table's outline. That fixes the eye in the camera's own axes.
    Pose pose{m_table / 2, yaw, pitch, 0};
    const Eigen::Array2d slope = fill / 2 / focalLength() * Eigen::Array2d(m_size.width(), m_size.height());
    Eigen::Array2d high = Eigen::Array2d::Constant(-HUGE_VAL);
    Eigen::Array2d low = -high;
    for (const double x : {-railWidth, m_table.x() + railWidth}) {
        for (const double y : {-railWidth, m_table.y() + railWidth}) {
            for (const double z : {0.05, -0.12}) {
                const Vec3 corner = pose.axes().transpose() * (Vec3(x, y, z) - pose.target);
                high = high.max(corner.head<2>().array() + slope * corner.z());
                low = low.min(corner.head<2>().array() - slope * corner.z());
            }
        }
    }
    pose.distance = ((high - low) / 2 / slope).maxCoeff();
    pose.target += pose.axes().leftCols<2>() * ((high + low) / 2).matrix();
    return pose;
}

CameraRig::Pose CameraRig::wanted() const
{
    if (m_view != BehindCue) {
        Pose pose = framingTable(m_yaw, m_pitch);
        pose.target += m_pan;
        pose.distance *= m_zoom;
        return pose;
    }
    if (!m_isSighting)
        return framingTable(m_direction + m_yaw, std::max(m_pitch, 32 * degree));
    // The higher the eye, the nearer to the ball it looks, so that the ball stays in the view.
    const double yaw = m_direction + m_yaw;
    return {m_ball + 0.36 * m_zoom * std::cos(m_rise) * headingOf(yaw), yaw, std::min(m_pitch + m_rise, 90 * degree),
            1.25 * m_zoom};
}

void CameraRig::update()
{
    m_pose = wanted();
    if (isGliding()) {
        const double left = 1 - m_glide.currentValue().toDouble();
        m_pose.target += left * (m_glideFrom.target - m_pose.target);
        m_pose.yaw += left * std::remainder(m_glideFrom.yaw - m_pose.yaw, 360 * degree);
        m_pose.pitch += left * (m_glideFrom.pitch - m_pose.pitch);
        m_pose.distance += left * (m_glideFrom.distance - m_pose.distance);
    }
    emit moved();
}

void CameraRig::glide()
{
    m_glide.stop();
    m_glideFrom = m_pose;
    m_glide.start();
    update();
}

void CameraRig::settle()
{
    m_glide.stop();
    update();
}

void CameraRig::resize(double width, double height)
{
    m_size = {std::max(width, 1.0), std::max(height, 1.0)};
    update();
}

void CameraRig::setTable(double length, double width)
{
    m_table = {length, width, 0};
    m_pan.setZero();
    m_zoom = 1;
    update();
}

void CameraRig::show(View view)
{
    constexpr std::array yaws{90.0, 90.0, 0.0};
    constexpr std::array pitches{48.0, 90.0, 17.0};

    m_view = view;
    m_yaw = yaws.at(view) * degree;
    m_pitch = pitches.at(view) * degree;
    m_zoom = 1;
    m_pan.setZero();
    glide();
}

void CameraRig::orbit(const QPointF &pixels)
{
    const double perPixel = 130 * degree / m_size.height();
    if (m_view == Overhead)
        m_view = WholeTable;
    m_yaw -= pixels.x() * perPixel;
    m_pitch = std::clamp(m_pitch + pixels.y() * perPixel, 6 * degree, 90 * degree);
    update();
}

void CameraRig::zoom(double notches, const QPointF &pixel)
{
    const double before = m_zoom;
    m_zoom
        = std::clamp(m_zoom * std::pow(0.85, notches), m_view == BehindCue ? 0.45 : 0.1, m_view == BehindCue ? 3 : 1.6);
    // In towards the pointer, which stays over the same spot; out towards the whole table.
    if (const auto point = pointAt(pixel, 0.03); point && m_zoom < before && m_zoom < 1) {
        const Vec3 onTable
            = point->cwiseMax(Vec3(-railWidth, -railWidth, 0)).cwiseMin(m_table + Vec3(railWidth, railWidth, 1));
        m_pan += (1 - m_zoom / before) * (onTable - m_pose.target);
    } else if (m_zoom > before) {
        m_pan *= m_zoom < 1 ? (1 - m_zoom) / (1 - before) : 0;
    }
    update();
}

void CameraRig::follow(const Vec3 &ball, const Stroke &stroke, bool isSighting)
{
    // The eye starts 24° above the ball, and rises with any cue that would come within 9° of it.
    constexpr double highestLowCue = 15 * degree;
    constexpr double smallTurn = 6 * degree; // any more is glided over

    const double rise = std::max(0.0, stroke.elevation - highestLowCue);
    const bool isJump = isSighting != m_isSighting
                        || std::abs(std::remainder(stroke.direction - m_direction, 360 * degree)) > smallTurn
                        || std::abs(rise - m_rise) > smallTurn || (ball - m_ball).norm() > 0.1;
    m_ball = ball;
    m_direction = stroke.direction;
    m_rise = rise;
    m_isSighting = isSighting;
    if (m_view == BehindCue && isJump)
        glide();
    else if (m_view == BehindCue)
        update();
}

} // namespace baize::ui
