#include "ball_instances.h"

#include "ui/meshes/lighting.h"
#include "ui/meshes/mesh.h"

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

TracedBalls::TracedBalls()
{
    setSize({most, 3});
    setFormat(RGBA32F);
    set({});
}

void TracedBalls::set(std::span<const BallPose> poses)
{
    const auto isSolid = [](const BallPose &pose) { return pose.opacity == 1; };
    const bool isCrowd = std::cmp_greater(std::ranges::count_if(poses, isSolid), most);
    std::array<std::array<QVector4D, most>, 3> rows{};
    std::size_t count = 0;
    for (const BallPose &pose : poses) {
        if (isSolid(pose) && !isCrowd) {
            rows[0].at(count) = {toScene(pose.position), static_cast<float>(pose.radius)};
            rows[1].at(count) = {linearOf(pose.look.colour), static_cast<float>(pose.look.pattern)};
            rows[2].at(count++) = {toScene(Vec3(pose.rotation.col(1))), 0};
        }
    }
    if (const QByteArray bytes(reinterpret_cast<const char *>(rows.data()), sizeof(rows)); bytes != textureData())
        setTextureData(bytes);
    if (std::exchange(m_count, static_cast<int>(count)) != static_cast<int>(count))
        emit countChanged();
}

} // namespace baize::ui
