#pragma once

#include "rules/drills/drill.h"

namespace baize::web {

/// A web page to print and take to a real table, in black on white. It has no script.
[[nodiscard]] std::string toHtml(const Drill &drill);

} // namespace baize::web
