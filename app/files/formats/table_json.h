#pragma once

#include "core/node.h"
#include "table/pockets.h"

namespace baize {

/// A table, and the preset that gives its balls and its look.
struct TableChoice {
    const TablePreset *preset;
    Table table;
    std::string name = {};
};

/// Reads a size within the limits for that preset, which must have pockets.
[[nodiscard]] PocketSize readPocketSize(const Node &node, const TablePreset &preset);

[[nodiscard]] TableChoice readTable(const std::optional<Node> &node);
[[nodiscard]] Json tableToJson(const Layout &layout);

} // namespace baize
