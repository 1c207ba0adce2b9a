#pragma once

#include "coach/diagnosis.h"
#include "coach/position_map.h"
#include "ui/meshes/mesh.h"

// What the coach draws on the cloth, for the overlay shader.
namespace baize::ui {

/// In green, the aims that work and the lines on which the ball drops. In red, the line that it took instead, and any
/// ball that was in its way.
[[nodiscard]] MeshBuilder buildDiagnosis(const coach::Diagnosis &diagnosis, const Layout &layout);

/// Bright where the next shot is easy and dark where there is none, with white dots over what the pot can reach.
[[nodiscard]] MeshBuilder buildPositionMap(const coach::PositionMap &map);

} // namespace baize::ui
