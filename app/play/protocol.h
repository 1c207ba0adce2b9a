#pragma once

#include "core/node.h"
#include "match/referee.h"

// The lines that `baize-sim play` reads and writes.
namespace baize {

struct Request {
    std::variant<Action, Level> what; ///< an action, or the level of computer that is to take one
    Time time;                        ///< the match's own, unless the line gives another
};

/// Reads one line of a program's input, or throws an InputError.
[[nodiscard]] Request readRequest(const Node &node, const Snapshot &snapshot);

/// Writes an action as readRequest() reads it. The result is empty for an action that no line can ask for.
[[nodiscard]] std::optional<Json> actionToJson(const Action &action, const Snapshot &snapshot);

/// The snapshot from which a program plays a match on. The game's own matches refuse a cue that does not clear, but no
/// program has asked for that, so they lose that rule here.
[[nodiscard]] Snapshot snapshotForProgram(MatchHistory history, std::shared_ptr<const Physics> physics);

[[nodiscard]] Json stateToJson(const Snapshot &snapshot);

} // namespace baize
