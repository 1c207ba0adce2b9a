#pragma once

#include "node.h"

#include <baize/physics/table.h>

namespace baize {

/// A table, and the preset that gives its balls and its look.
struct TableChoice {
    const TablePreset *preset;
    Table table;
};

[[nodiscard]] TableChoice readTable(const std::optional<Node> &node);
[[nodiscard]] Json toJson(const TablePreset &preset, const TableGeometry &geometry);

} // namespace baize
