#pragma once

#include "analysis/paths.h"
#include "table/layout.h"
#include "ui/meshes/mesh.h"

namespace baize::ui {

// What the inspector draws on the table.

/// For the overlay shader: dashed where a ball slides, solid where it rolls, and dotted through the air.
/// The chosen ball's path is the boldest.
[[nodiscard]] MeshBuilder buildTraces(const Layout &layout, std::span<const Stretch> stretches, std::size_t chosen,
                                      bool isGhost);

/// Velocity in gold, and the axis of spin in blue with two heads, by the right-hand rule. Both grow with the
/// square root, so that a crawl and a break each show.
[[nodiscard]] MeshBuilder buildArrows(const Ball &ball);

} // namespace baize::ui
