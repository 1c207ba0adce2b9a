#pragma once

#include "mesh.h"

#include <baize/physics/table.h>

namespace baize::ui {

/// From the cloth down to the floor.
constexpr double tableHeight = 0.76; // m

/// One mesh for each shader.
struct TableMeshes {
    MeshBuilder cloth; ///< the bed and cushions
    MeshBuilder solid; ///< rails, pockets and body; a vertex's alpha is how much wood grain it shows
    MeshBuilder marks; ///< spots, lines, and the shade under the cushions
};

[[nodiscard]] TableMeshes buildTable(const TableGeometry &geometry, TableKind kind);

[[nodiscard]] QColor clothColour(TableKind kind);

/// The same colour, lit this much.
[[nodiscard]] QColor shaded(const QColor &colour, double light);

} // namespace baize::ui
