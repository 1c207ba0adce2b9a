#pragma once

#include "core/node.h"
#include "settings.h"

#include <array>

namespace baize {

[[nodiscard]] Settings readSettings(const Node &node);
/// Reads every setting that can be read, and leaves out those that cannot.
[[nodiscard]] Settings salvageSettings(const Json &json);
[[nodiscard]] Json toJson(const Settings &settings);

/// Returns `theirs` with whatever changed from `before` to `after`.
[[nodiscard]] Settings withChanges(const Settings &theirs, const Settings &before, const Settings &after);

} // namespace baize
