#include "ball_instances.h"

#include "game/ball_names.h"
#include "mesh.h"

namespace baize::ui {

BallLook lookOf(std::string_view id, bool isCarom)
{
    static constexpr std::array<QRgb, 8> poolColours{0xF5B814, 0x1747B8, 0xD61F1F, 0x5B2C96,
                                                     0xF26A14, 0x0E7A3C, 0x85202A, 0x151517};
    static constexpr std::array<QRgb, 7> snookerColours{0xC8161C, 0xF5C618, 0x0B6B3C, 0x7E4A22,
                                                        0x1750C8, 0xF58FA8, 0x151517};

    if (id == "cue" || id == "white")
        return {QColor(0xF7F2E2), BallLook::Dotted};
    if (const int number = numberOf(id); number > 0)
        return {poolColours.at(static_cast<std::size_t>(number - 1) % 8),
                number > 8 ? BallLook::Striped : BallLook::Solid, number};
    if (const int value = snookerValueOf(id); value > 0)
        return {snookerColours.at(static_cast<std::size_t>(value - 1)),
                isCarom && id == "yellow" ? BallLook::Dotted : BallLook::Plain};
    unsigned hash = 0;
    for (const char letter : id)
        hash = hash * 31 + static_cast<unsigned char>(letter);
    return {poolColours.at(hash % 7), BallLook::Dotted};
}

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
    for (const auto &[position, rotation, radius, look] : m_poses) {
        const auto row = [&](int index) {
            return QVector4D(toScene(Vec3(radius * rotation.row(index))), static_cast<float>(position[index]));
        };
        entries.push_back({row(0),
                           row(1),
                           row(2),
                           {look.colour.redF(), look.colour.greenF(), look.colour.blueF(), 1},
                           {static_cast<float>(look.pattern), static_cast<float>(look.number), 0, 0}});
    }
    if (instanceCount)
        *instanceCount = static_cast<int>(entries.size());
    return {reinterpret_cast<const char *>(entries.data()), static_cast<qsizetype>(std::span(entries).size_bytes())};
}

} // namespace baize::ui
