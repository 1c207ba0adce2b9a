#pragma once

#include "coach/diagnosis.h"
#include "coach/position_map.h"
#include "ui/meshes/mesh.h"

// What the coach draws on the cloth, for the overlay shader.
namespace baize::ui {

/// Draws in green the aims that work and the lines on which the ball drops. It draws in red the line that the ball took
/// instead, and any ball that was in its way.
[[nodiscard]] MeshBuilder buildDiagnosis(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot);

/// The map is bright where the next shot is easy and dark where there is none. White dots mark where the cue ball can
/// reach after the pot.
[[nodiscard]] MeshBuilder buildPositionMap(const coach::PositionMap &map);

} // namespace baize::ui
