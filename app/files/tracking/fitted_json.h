#pragma once

#include "core/json.h"
#include "fit/stroke_fit.h"

#include <baize/physics/profile.h>

namespace baize {

/// A shot's document. Its `note` gives each figure with its uncertainty for people, and its `fit` does for programs.
[[nodiscard]] Json fittedToJson(const fit::TrackedShot &shot, const fit::FittedStroke &fitted, const Profile &physics);

} // namespace baize
