#pragma once

#include <baize/physics/profile.h>
#include <baize/physics/simulator.h>

// What the checks of a model need from the presets and the files.
namespace baize {

/// The profiles that a model is tried in: one in 2D, and then one in 3D.
[[nodiscard]] std::vector<Profile> trialSurroundings();

/// The shot as a document that `baize-sim run` takes, with its balls named by their indices.
[[nodiscard]] std::string toRunnableLine(const Shot &shot, const Profile &profile);

} // namespace baize
