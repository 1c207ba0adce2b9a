#pragma once

#include "core/node.h"
#include "match/referee.h"

// The lines that `baize-sim play` reads and writes.
namespace baize {

struct Request {
    std::variant<Action, Level> what;       ///< an action, or the level of computer that is to take one
    Time time;                              ///< the match's own, unless the line gives another
    std::optional<std::uint64_t> seed = {}; ///< for the computer
};

/// Reads one line of a program's input, or throws an InputError.
[[nodiscard]] Request readRequest(const Node &node, const Snapshot &snapshot);

/// Returns the request's action, which the computer may first have to decide. Its stroke is one that a line can hold to
/// the last bit, so that it plays alike after actionToJson(). With `isExact`, it is the stroke as it was meant.
[[nodiscard]] Result<Action> actionFor(const Request &request, const Snapshot &snapshot,
                                       const std::atomic<bool> &isCancelled, int threads = 1, bool isExact = false);

/// Writes an action as readRequest() reads it. The result is empty for an action that no line can ask for.
[[nodiscard]] std::optional<Json> actionToJson(const Action &action, const Snapshot &snapshot);

/// The snapshot from which a program plays a match on. The game's own matches refuse a cue that does not clear, but no
/// program has asked for that, so they lose that rule here.
[[nodiscard]] Snapshot snapshotForProgram(MatchHistory history, std::shared_ptr<const Physics> physics);

[[nodiscard]] Json stateToJson(const Snapshot &snapshot);

} // namespace baize
