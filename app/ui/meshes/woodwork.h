#pragma once

#include "mesh.h"

namespace baize::ui {

/// Builds the rails with their diamonds, the body and the legs.
[[nodiscard]] MeshBuilder buildWoodwork(const TableGeometry &table, TableKind kind, const QColor &colour);

/// Where the legs stand, in plan.
[[nodiscard]] Outline legsOf(const TableGeometry &table, TableKind kind);

} // namespace baize::ui
