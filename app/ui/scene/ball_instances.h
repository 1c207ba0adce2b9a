#pragma once

#include "game/ball_set.h"

#include <QColor>
#include <QQuick3DInstancing>
#include <QtQml/qqmlregistration.h>

namespace baize::ui {

struct BallPose {
    Vec3 position;
    Eigen::Matrix3d rotation;
    double radius;
    BallLook look;
    float opacity = 1;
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
