#include "ball_instances.h"

#include "mesh.h"

namespace baize::ui {

void BallInstances::set(std::vector<BallPose> poses, const Vec3 &eye)
{
    m_poses = std::move(poses);
    std::ranges::stable_sort(m_poses, std::greater(),
                             [&](const BallPose &pose) { return (pose.position - eye).squaredNorm(); });
    markDirty();
}

QByteArray BallInstances::getInstanceBuffer(int *instanceCount)
{
    std::vector<InstanceTableEntry> entries;
    for (const auto &[position, rotation, radius, look, opacity] : m_poses) {
        const QColor colour(look.colour);
        const auto row = [&](int index) {
            return QVector4D(toScene(Vec3(radius * rotation.row(index))), static_cast<float>(position[index]));
        };
        entries.push_back({row(0),
                           row(1),
                           row(2),
                           {colour.redF(), colour.greenF(), colour.blueF(), opacity},
                           {static_cast<float>(look.pattern), static_cast<float>(look.number), 0, 0}});
    }
    if (instanceCount)
        *instanceCount = static_cast<int>(entries.size());
    return {reinterpret_cast<const char *>(entries.data()), static_cast<qsizetype>(std::span(entries).size_bytes())};
}

} // namespace baize::ui
