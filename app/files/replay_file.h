#pragma once

#include "shot_file.h"

// A `baize-replay` document.
namespace baize {

[[nodiscard]] bool isReplay(const Node &node);

/// Needs no plugins.
[[nodiscard]] PlayedShot readReplay(const Node &node);

[[nodiscard]] Json replayToJson(const ShotSetup &shot, const Outcome &outcome);

/// Without `shot` and `events`, but with `event_count`.
[[nodiscard]] Json summaryToJson(const ShotSetup &shot, const Outcome &outcome);

} // namespace baize
