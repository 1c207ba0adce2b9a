#pragma once

#include "core/node.h"
#include "files/io/json_text.h"

namespace baize {

[[nodiscard]] std::string_view nameOf(Motion motion);
[[nodiscard]] Motion readMotion(const Node &node);

/// A state as a replay records it: `position`, `velocity`, `spin` and `motion`, all given.
[[nodiscard]] BallState readState(const Node &node);

/// Adds those four keys to an object.
[[nodiscard]] Json withState(Json object, const BallState &state);
JsonText &writeState(JsonText &out, const BallState &state);

} // namespace baize
