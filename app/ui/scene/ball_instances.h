#pragma once

#include <baize/physics/ball.h>

#include <QColor>
#include <QQuick3DInstancing>
#include <QtQml/qqmlregistration.h>

namespace baize::ui {

/// How a ball is painted, which follows from its id.
struct BallLook {
    enum Pattern : std::uint8_t { Plain, Dotted, Solid, Striped };

    QColor colour;
    Pattern pattern = Plain;
    int number = 0;
};

[[nodiscard]] BallLook lookOf(std::string_view id, bool isCarom);

struct BallPose {
    Vec3 position;
    Eigen::Matrix3d rotation;
    double radius;
    BallLook look;
};

/// Every ball in one draw call, and their shadows in another.
class BallInstances : public QQuick3DInstancing {
    Q_OBJECT
    QML_ANONYMOUS

public:
    [[nodiscard]] const std::vector<BallPose> &poses() const { return m_poses; }

    /// Balls are drawn as cards with soft edges, so they are sorted from the furthest to the nearest.
    void set(std::vector<BallPose> poses, const Vec3 &eye);

protected:
    QByteArray getInstanceBuffer(int *instanceCount) override;

private:
    std::vector<BallPose> m_poses;
};

} // namespace baize::ui
