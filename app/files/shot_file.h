#pragma once

#include "game/shot.h"
#include "profile_file.h"

// A `baize-shot` document.
namespace baize {

/// What it returns is safe to simulate. `fallback` serves a shot that names no physics.
[[nodiscard]] ShotSetup readShot(const Node &node, const ProfileSet &fallback);

/// With nothing left implicit, so that it reads back exactly whatever becomes of the presets.
[[nodiscard]] Json toJson(const ShotSetup &file);

/// Adds a list of balls to an empty layout, and returns a warning if it had to part any.
[[nodiscard]] std::optional<Message> readBallsInto(Layout &layout, const Node &list, const Profile &physics);
/// These add a ball's `mass`, `radius` and `friction` to an object, or the numbers of a `strike`.
[[nodiscard]] Json withParams(Json object, const BallParams &params);
[[nodiscard]] Json withStroke(Json object, const Stroke &stroke);

/// The numbers of a `strike`.
[[nodiscard]] Stroke readStroke(const Node &node);

/// Reads the id of one of the layout's balls.
[[nodiscard]] std::size_t readBallId(const Node &node, const Layout &layout);

} // namespace baize
