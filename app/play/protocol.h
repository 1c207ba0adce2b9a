#pragma once

#include "files/io/node.h"
#include "match/actions.h"
#include "match/snapshot.h"

// The lines that `baize-sim play` reads and writes.
namespace baize {

/// An action, or the level of computer that is to take one.
using Request = std::variant<Action, Level>;

/// Throws an InputError.
[[nodiscard]] Request readRequest(const Node &node, const Snapshot &snapshot);

[[nodiscard]] Json stateToJson(const Snapshot &snapshot);

} // namespace baize
