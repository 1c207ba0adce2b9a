#pragma once

#include "shot_file.h"
#include "table/contacts.h"

// A `baize-replay` document.
namespace baize {

[[nodiscard]] bool isReplay(const Node &node);

/// Needs no plugins.
[[nodiscard]] PlayedShot readReplay(const Node &node);

[[nodiscard]] std::string replayToLine(const ShotSetup &shot, const Outcome &outcome);
[[nodiscard]] Json replayToJson(const ShotSetup &shot, const Outcome &outcome);

/// Without `shot` and `events`, but with `event_count` and the contacts.
[[nodiscard]] std::string summaryToLine(const ShotSetup &shot, const Outcome &outcome, const Contacts &contacts);

} // namespace baize
