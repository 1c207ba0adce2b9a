#pragma once

#include "conditions.h"
#include "core/message.h"

namespace baize {

/// The name by which the settings page knows the condition's row.
[[nodiscard]] std::string_view keyOf(Condition condition);
[[nodiscard]] Phrase titleOf(Condition condition);
[[nodiscard]] std::vector<Phrase> gradesOf(Condition condition);

} // namespace baize
