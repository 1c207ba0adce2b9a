#pragma once

#include "analysis/paths.h"
#include "table/layout.h"
#include "ui/meshes/mesh.h"

namespace baize::ui {

// What the inspector draws on the table.

/// Builds the balls' paths for the overlay shader. A path is dashed where a ball slides, solid where it rolls, and
/// dotted through the air. The chosen ball's path is the boldest.
[[nodiscard]] MeshBuilder buildTraces(const Layout &layout, std::span<const Stretch> stretches, std::size_t chosen,
                                      bool isGhost);

/// Builds a gold arrow for the velocity, and a blue one with two heads for the axis of spin, by the right-hand rule.
/// Each arrow grows with the square root of its quantity, so that a crawl and a break both show.
[[nodiscard]] MeshBuilder buildArrows(const Ball &ball);

} // namespace baize::ui
