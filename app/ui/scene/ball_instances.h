#pragma once

#include "table/ball_set.h"

#include <QColor>
#include <QQuick3DInstancing>
#include <QQuick3DTextureData>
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

/// The balls that cast traced shadows and show in reflections, as a texture that traced.glsl reads.
class TracedBalls : public QQuick3DTextureData {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)

public:
    /// Every pixel tries each traced ball. With more balls than this none is traced, and the scene falls back on low
    /// quality's shadows.
    static constexpr std::size_t most = 32;

    TracedBalls();

    [[nodiscard]] int count() const { return m_count; }
    void set(std::span<const BallPose> poses);

signals:
    void countChanged();

private:
    int m_count = 0;
};

} // namespace baize::ui
