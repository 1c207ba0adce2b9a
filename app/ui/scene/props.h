#pragma once

#include "mesh.h"

#include <baize/physics/table.h>

// What stands around the table.
namespace baize::ui {

/// The lamp's shades hang this far above the cloth. The shaders reflect them from the same height.
constexpr double lampHeight = 0.95; // m

[[nodiscard]] double lengthOf(Cue cue);

/// With its tip at the origin and its butt along +z.
[[nodiscard]] MeshBuilder buildCue(Cue kind);

/// The cue's shadow for the overlay shader, from the origin along -x.
[[nodiscard]] MeshBuilder buildCueShadow();

[[nodiscard]] MeshBuilder buildLamp(const TableGeometry &table);

/// The floor and walls. They face inward, so a camera outside the room sees through them.
[[nodiscard]] MeshBuilder buildFloor(const TableGeometry &table);
[[nodiscard]] MeshBuilder buildWalls(const TableGeometry &table);

/// A square from -1 to 1, which the ball and shadow shaders place for each ball.
[[nodiscard]] MeshBuilder buildCard();

} // namespace baize::ui
