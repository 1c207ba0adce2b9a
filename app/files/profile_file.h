#pragma once

#include "node.h"

#include <baize/physics/profile.h>

class QString;

namespace baize {

struct PhysicsPreset {
    std::string title;
    std::string summary;
    Profile profile; ///< its `preset` is the name
};

/// The default comes first.
[[nodiscard]] std::span<const PhysicsPreset> physicsPresets();
[[nodiscard]] const PhysicsPreset *findPhysicsPreset(std::string_view name);
[[nodiscard]] const Profile &defaultProfile();

/// Starts from the preset that the node names, or else from `fallback`. Model ids and parameters are the plugin
/// host's to check, so that a replay can be read without its plugins.
[[nodiscard]] Profile readProfile(const Node &node, const Profile &fallback);

/// Everything written out.
[[nodiscard]] Json toJson(const Profile &profile);

/// Only what differs from `start`, so that the rest follows its preset in later releases.
[[nodiscard]] Json changesToJson(const Profile &profile, const Profile &start);

/// As a file of its own.
[[nodiscard]] Json toDocument(const Profile &profile, const std::string &name);

/// A file may be pooltool's.
[[nodiscard]] Result<Profile> loadProfile(const QString &presetOrPath);

} // namespace baize
