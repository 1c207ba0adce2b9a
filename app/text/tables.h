#pragma once

#include "table/layout.h"

namespace baize {

/// Names the table: by the name that its file gave it, or else as its preset, or else as a custom table of its size.
[[nodiscard]] std::string tableInWords(const Layout &layout);

} // namespace baize
