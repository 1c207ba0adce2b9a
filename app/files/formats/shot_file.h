#pragma once

#include "files/io/json_text.h"
#include "profile_file.h"
#include "table/shot.h"

#include <functional>

// A `baize-shot` document.
namespace baize {

/// What it returns is safe to simulate. `fallback` serves a shot that names no physics.
[[nodiscard]] ShotSetup readShot(const Node &node, const ProfileSet &fallback);

/// The same, but a shot that names no physics is left with an empty profile, since copying one takes long.
[[nodiscard]] ShotSetup readShotAsGiven(const Node &node, const ProfileSet &fallback);

/// With nothing left implicit, so that it reads back exactly whatever becomes of the presets.
void writeShot(JsonText &out, const ShotSetup &file);
[[nodiscard]] std::string shotToLine(const ShotSetup &file);
[[nodiscard]] Json toJson(const ShotSetup &file);

/// Adds a list of balls to an empty layout, and returns a warning if it had to part any.
[[nodiscard]] std::optional<Message> readBallsInto(Layout &layout, const Node &list, const Profile &physics);
/// These add a ball's `mass`, `radius` and `friction` to an object, or the numbers of a `strike`.
[[nodiscard]] Json withParams(Json object, const BallParams &params);
[[nodiscard]] Json withStroke(Json object, const Stroke &stroke);

/// The numbers of a `strike`.
[[nodiscard]] Stroke readStroke(const Node &node);

/// The stroke as a file would hold it, or else an InputError that names `path`. Quick enough for each of a batch.
[[nodiscard]] Stroke checkedStroke(Stroke stroke, const std::function<std::string()> &path);

/// Reads the id of one of the layout's balls.
[[nodiscard]] std::size_t readBallId(const Node &node, const Layout &layout);

} // namespace baize
