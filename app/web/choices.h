#pragma once

#include "core/json.h"

namespace baize::web {

/// The games, tables, house rules and opponents that a server's front page offers.
[[nodiscard]] Json matchChoices();

} // namespace baize::web
