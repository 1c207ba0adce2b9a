#pragma once

#include "core/node.h"
#include "match/match.h"

namespace baize {

[[nodiscard]] std::array<int, 2> readHeadStart(const Node &node);

/// Whatever it leaves out is as HouseRules has it.
[[nodiscard]] HouseRules readHouseRules(const Node &node);

/// The same for a match, whose head start must not win it before it begins.
[[nodiscard]] HouseRules readHouseRules(const Node &node, const MatchSetup &setup);

/// The same for a new match, which also refuses a rule that its game does not have. A saved match may hold one.
[[nodiscard]] HouseRules readChosenHouseRules(const Node &node, const MatchSetup &setup);

/// Only what differs from the defaults.
[[nodiscard]] Json toJson(const HouseRules &rules);

} // namespace baize
