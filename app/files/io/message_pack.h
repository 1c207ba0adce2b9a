#pragma once

#include "core/json.h"

namespace baize {

/// Reads a MessagePack document into JSON. Arrays that NumPy packed become nested lists. Throws an InputError.
[[nodiscard]] Json parseMessagePack(std::string_view bytes);

} // namespace baize
