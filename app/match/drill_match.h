#pragma once

#include "history.h"
#include "rules/drills/drill.h"

namespace baize {

[[nodiscard]] MatchSetup drillSetup(const Drill &drill);

/// The stroke of a drill's last try, if that failed and the table is still as it left it, or is set just as before.
[[nodiscard]] std::optional<Stroke> failedTryBefore(const MatchHistory &history);

} // namespace baize
