#pragma once

#include "core/json.h"

namespace baize {

/// Reads a YAML document into JSON. Throws an InputError.
[[nodiscard]] Json parseYaml(const std::string &text);

} // namespace baize
