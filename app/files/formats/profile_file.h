#pragma once

#include "core/node.h"
#include "table/profile_set.h"

class QString;

namespace baize {

/// Read from the bundled files. The default comes first.
[[nodiscard]] std::span<const PhysicsPreset> physicsPresets();
[[nodiscard]] const PhysicsPreset *findPhysicsPreset(std::string_view name);
[[nodiscard]] std::vector<std::string_view> physicsPresetNames();
[[nodiscard]] const ProfileSet &defaultProfiles();

/// Starts from the preset that the node names, or else from `fallback`. Model ids and parameters are the plugin
/// host's to check, so that a replay can be read without its plugins.
[[nodiscard]] Profile readProfile(const Node &node, const ProfileSet &fallback, TableKind kind);
[[nodiscard]] ProfileSet readProfileSet(const Node &node, const ProfileSet &fallback = defaultProfiles());

/// Everything written out.
[[nodiscard]] Json toJson(const Profile &profile);

/// The same, as a file of its own.
[[nodiscard]] Json toDocument(const Profile &profile, const std::string &name);

/// The same for the table in play, with the other kinds of table under `tables` where they differ.
[[nodiscard]] Json toDocument(const ProfileSet &profiles, TableKind inPlay, const std::string &name);

/// Only what differs from the preset, so that the rest follows the preset on other tables and in later releases.
[[nodiscard]] Json changesToJson(const Profile &profile, TableKind kind);
[[nodiscard]] Json changesToJson(const ProfileSet &profiles);

/// Just the profiles of loadPhysics().
[[nodiscard]] Result<ProfileSet> loadProfileSet(const QString &presetOrPath);

} // namespace baize
