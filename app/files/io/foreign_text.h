#pragma once

#include "json.h"

namespace baize {

// Other programs' encodings, read into JSON. These throw an InputError.

/// Arrays that NumPy packed become nested lists.
[[nodiscard]] Json parseMessagePack(std::string_view bytes);

[[nodiscard]] Json parseYaml(const std::string &text);

} // namespace baize
