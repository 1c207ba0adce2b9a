#pragma once

#include "furniture.h"
#include "lighting.h"

// The room, in parts that can each be left out when it is not in view, or is in the way.
namespace baize::ui {

/// Builds the floor with a rug, and with shade at the foot of each of `legs`.
[[nodiscard]] Furnishing buildFloor(const Lighting &lighting, const Outline &legs);

/// Builds a wall with its furniture. The sides go counter-clockwise, from the one that the camera starts on.
[[nodiscard]] Furnishing buildWall(const Lighting &lighting, int side);

/// Builds the ceiling with the canopy that hangs from it.
[[nodiscard]] Furnishing buildCeiling(const Lighting &lighting, const QColor &wood);

} // namespace baize::ui
