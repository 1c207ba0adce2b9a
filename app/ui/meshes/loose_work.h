#pragma once

#include "mesh.h"

#include <baize/physics/table.h>

namespace baize::ui {

/// Builds what a custom table has on its bed: a wooden rail behind each cushion of its own outline, and walls and posts
/// that are capped with pale wood to stand out from the cloth.
[[nodiscard]] MeshBuilder buildLooseWork(const TableGeometry &table, const QColor &cloth, const QColor &wood);

} // namespace baize::ui
