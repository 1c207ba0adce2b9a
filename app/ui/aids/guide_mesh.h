#pragma once

#include "analysis/guide.h"
#include "rules/drills/drill.h"
#include "rules/game.h"
#include "table/shot.h"
#include "ui/meshes/mesh.h"

// What is drawn on the cloth to help the player, for the overlay shader.
namespace baize::ui {

constexpr double guideHeight = 0.0006; // m
constexpr double lineWidth = 0.004;

[[nodiscard]] inline Vec3 underBall(const Vec3 &centre, double radius)
{
    return centre + Vec3(0, 0, guideHeight - radius);
}

[[nodiscard]] inline QColor withAlpha(std::uint32_t colour, int alpha)
{
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

[[nodiscard]] MeshBuilder buildGuide(std::span<const GuideLine> lines);

/// The area where a ball in hand may go.
[[nodiscard]] MeshBuilder buildHandArea(const TableGeometry &table, Hand area);

/// A drill's circle, and a ring at its pocket.
[[nodiscard]] MeshBuilder buildGoal(const Goal &goal, const TableGeometry &table, const QColor &colour);
/// The ring is on the cloth in front of the pocket's mouth, since nothing can be drawn over the hole.
[[nodiscard]] MeshBuilder buildPocketRing(const TableGeometry &table, std::size_t pocket, const QColor &colour);
[[nodiscard]] MeshBuilder buildRing(const Ball &ball, double radii, const QColor &colour);

} // namespace baize::ui
