#pragma once

#include "mesh.h"

namespace baize::ui {

/// The bed and the cushions.
[[nodiscard]] MeshBuilder buildCloth(const TableGeometry &table, const QColor &colour);

/// For the overlay shader: spots, lines, and the shade under the cushions.
[[nodiscard]] MeshBuilder buildMarks(const TableGeometry &table, TableKind kind);

} // namespace baize::ui
