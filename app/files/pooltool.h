#pragma once

#include "node.h"

#include <nlohmann/json.hpp>

namespace baize {

/// A document as Baize's readers take it, and what could not be carried over to it.
struct Imported {
    Json json;
    std::vector<Message> notes = {};
};

[[nodiscard]] bool isFromPooltool(const Node &node);

/// A pooltool 0.6 system becomes a `baize-shot` of its start, and a resolver a `baize-physics`.
[[nodiscard]] Imported importPooltool(const Node &node);

} // namespace baize
