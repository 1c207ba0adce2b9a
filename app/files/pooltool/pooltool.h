#pragma once

#include "core/node.h"
#include "recorded_run.h"

#include <nlohmann/json.hpp>

// The files of pooltool 0.4 and later.
namespace baize {

/// A document as Baize's readers take it, and what could not be carried over to it.
struct Imported {
    Json json;
    std::vector<Message> notes = {};
    std::optional<RecordedRun> recorded = {}; ///< of a system that has been played

    [[nodiscard]] bool isShot() const { return json.contains("balls"); }
};

[[nodiscard]] bool isFromPooltool(const Node &node);

/// The systems of a MultiSystem, of which there is at least one; and none for any other document.
[[nodiscard]] std::vector<Node> systemsOf(const Node &node);

/// A system becomes a `baize-shot` of its start, and a resolver a `baize-physics`. A MultiSystem gives its first shot.
[[nodiscard]] Imported importPooltool(const Node &node);

[[nodiscard]] Imported importSystem(const Node &node);
[[nodiscard]] Imported importResolver(const Node &node);

/// The preset whose models and constants are pooltool's defaults.
constexpr const char *pooltoolPreset = "classic-2d";

} // namespace baize
