#pragma once

#include "core/node.h"
#include "rules/drills/drill.h"

// A `baize-drill` document.
namespace baize {

[[nodiscard]] bool isDrill(const Node &node);
/// Reads a drill, and leaves its id empty.
[[nodiscard]] Drill readDrill(const Node &node);
[[nodiscard]] Json toJson(const Drill &drill);

/// Balls and pockets are named as this layout has them. Without a layout, a goal may name neither.
[[nodiscard]] Goal readGoal(const Node &node, const Layout *layout);
[[nodiscard]] Json toJson(const Goal &goal, const Layout *layout);

} // namespace baize
