#pragma once

#include "mesh.h"

namespace baize::ui {

[[nodiscard]] double lengthOf(Cue cue);

/// Builds a cue with its tip at the origin and its butt along +z. A cue that is seen from across the room needs few
/// sides.
[[nodiscard]] MeshBuilder buildCue(Cue kind, TableKind table, int sides = 24);

/// The cue's shadow for the overlay shader, from the origin along -x.
[[nodiscard]] MeshBuilder buildCueShadow();

} // namespace baize::ui
