#pragma once

#include "mesh.h"

namespace baize::ui {

/// The depth from the cloth to the floor of a pool table's pocket, from which a gully runs under the slate.
constexpr double pocketDepth = 0.135; // m

/// Builds the pockets' leather, with liners for pool, and with nets and ball rails for snooker.
[[nodiscard]] MeshBuilder buildPockets(const TableGeometry &table, TableKind kind);

} // namespace baize::ui
