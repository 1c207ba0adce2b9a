#pragma once

#include "files/io/json_text.h"
#include "profile_file.h"
#include "table/shot.h"

#include <functional>

// Reading and writing a `baize-shot` document.
namespace baize {

/// Reads a shot that is safe to simulate. A shot that names no physics gets `fallback`.
[[nodiscard]] ShotSetup readShot(const Node &node, const ProfileSet &fallback);

/// Reads a shot as readShot() does, but leaves the profile empty if the shot names no physics, since copying a profile
/// is slow.
[[nodiscard]] ShotSetup readShotAsGiven(const Node &node, const ProfileSet &fallback);

/// Writes a shot with nothing left implicit, so that it reads back exactly even if the presets change.
void writeShot(JsonText &out, const ShotSetup &file);
[[nodiscard]] std::string shotToLine(const ShotSetup &file);
[[nodiscard]] Json toJson(const ShotSetup &file);

/// Adds a list of balls to an empty layout, and returns a warning if it had to part any.
[[nodiscard]] std::optional<Message> readBallsInto(Layout &layout, const Node &list, const Profile &physics);
/// withParams() adds a ball's `mass`, `radius` and `friction` to an object. withStroke() adds the numbers of a
/// `strike`.
[[nodiscard]] Json withParams(Json object, const BallParams &params);
[[nodiscard]] Json withStroke(Json object, const Stroke &stroke);

/// Reads the numbers of a `strike`.
[[nodiscard]] Stroke readStroke(const Node &node);

/// Returns the stroke as a file would hold it, or throws an InputError that names `path`. It is quick enough to call
/// for each stroke of a batch.
[[nodiscard]] Stroke checkedStroke(Stroke stroke, const std::function<std::string()> &path);

/// Reads the id of one of the layout's balls.
[[nodiscard]] std::size_t readBallId(const Node &node, const Layout &layout);

} // namespace baize
