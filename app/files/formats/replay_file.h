#pragma once

#include "shot_file.h"
#include "table/contacts.h"

// Reading and writing a `baize-replay` document.
namespace baize {

[[nodiscard]] bool isReplay(const Node &node);

/// Reading a replay needs no plugins.
[[nodiscard]] PlayedShot readReplay(const Node &node);

[[nodiscard]] std::string replayToLine(const ShotSetup &shot, const Outcome &outcome);
[[nodiscard]] Json replayToJson(const ShotSetup &shot, const Outcome &outcome);

/// Returns a replay's line without `shot` and `events`, but with `event_count` and the contacts.
[[nodiscard]] std::string summaryToLine(const ShotSetup &shot, const Outcome &outcome, const Contacts &contacts);

} // namespace baize
