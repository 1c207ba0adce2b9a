#pragma once

#include "mesh.h"

// What stands against a wall or hangs on it. x runs along the wall, y out from it, and z up from the floor.
namespace baize::ui {

/// Something solid, and for the overlay shader the shade that it casts.
struct Furnishing {
    /// Adds shade on the floor or on the wall. The corners are in that plane's own two axes.
    void shadeFloor(const QPointF &low, const QPointF &high, double blur, double darkness);
    void shadeWall(const QPointF &low, const QPointF &high, double blur, double darkness, double out = 0);

    /// Adds another furnishing, with its origin at `place`.
    void add(Furnishing other, const Eigen::Affine3d &place);
    void add(const Furnishing &other, double x, double y = 0);

    MeshBuilder solid;
    MeshBuilder shade;
};

[[nodiscard]] Furnishing buildSofa(int seats);
[[nodiscard]] Furnishing buildStool();
/// A high round table, with drinks on it.
[[nodiscard]] Furnishing buildHighTable();
/// Builds a sideboard with bottles on it and on a shelf above.
[[nodiscard]] Furnishing buildSideboard();
[[nodiscard]] Furnishing buildCueRack();
[[nodiscard]] Furnishing buildScoreboard();
[[nodiscard]] Furnishing buildDoor();
/// A framed print of a ball. Each `design` has its own colours.
[[nodiscard]] Furnishing buildPrint(int design);
/// Builds a sconce whose light is `reach` from the wall, at `height`.
[[nodiscard]] Furnishing buildSconce(double reach, double height);

/// The room's dark oak.
[[nodiscard]] Paint panelling();

} // namespace baize::ui
