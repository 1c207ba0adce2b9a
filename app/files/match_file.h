#pragma once

#include "game/history.h"
#include "node.h"

// A `baize-match` document.
namespace baize {

[[nodiscard]] bool isMatch(const Node &node);
[[nodiscard]] MatchHistory readMatch(const Node &node);
[[nodiscard]] Json toJson(const MatchHistory &history);

[[nodiscard]] std::string_view nameOf(Hand hand);

} // namespace baize
