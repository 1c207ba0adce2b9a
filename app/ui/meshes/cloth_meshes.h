#pragma once

#include "mesh.h"

namespace baize::ui {

/// Builds the bed and the cushions.
[[nodiscard]] MeshBuilder buildCloth(const TableGeometry &table, const QColor &colour);

/// Builds the spots, the lines and the shade under the cushions, for the overlay shader.
[[nodiscard]] MeshBuilder buildMarks(const TableGeometry &table, TableKind kind);

} // namespace baize::ui
