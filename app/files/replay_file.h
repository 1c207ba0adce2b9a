#pragma once

#include "shot_file.h"

#include <baize/physics/replay.h>

namespace baize {

/// A `baize-replay` document.
struct ReplayFile {
    ShotFile shot;
    Outcome outcome;

    [[nodiscard]] Replay replay() const { return {shot.shot(), shot.physics.constants, outcome}; }
};

[[nodiscard]] std::string_view nameOf(EventType type);

[[nodiscard]] bool isReplay(const Node &node);

/// Needs no plugins.
[[nodiscard]] ReplayFile readReplay(const Node &node);

[[nodiscard]] Json replayToJson(const ShotFile &shot, const Outcome &outcome);

/// Without `shot` and `events`, but with `event_count`.
[[nodiscard]] Json summaryToJson(const ShotFile &shot, const Outcome &outcome);

} // namespace baize
