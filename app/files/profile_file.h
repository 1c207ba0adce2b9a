#pragma once

#include "node.h"

#include <baize/physics/profile.h>
#include <baize/physics/table.h>

class QString;

namespace baize {

/// A choice of physics as a person writes it: a preset and changes. A preset may differ from one kind of table to
/// another, so this is one profile for each.
struct Recipe {
    static constexpr std::array kinds{TableKind::Pool, TableKind::Snooker, TableKind::Carom};

    std::array<Profile, kinds.size()> profiles;

    [[nodiscard]] const Profile &on(TableKind kind) const { return profiles.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] const std::string &preset() const { return profiles.front().preset; }
    bool operator==(const Recipe &) const = default;
};

struct PhysicsPreset {
    std::string title;
    std::string summary;
    Recipe recipe;
};

/// The default comes first.
[[nodiscard]] std::span<const PhysicsPreset> physicsPresets();
[[nodiscard]] const PhysicsPreset *findPhysicsPreset(std::string_view name);
[[nodiscard]] const Recipe &defaultRecipe();

/// Starts from the preset that the node names, or else from `fallback`. Model ids and parameters are the plugin
/// host's to check, so that a replay can be read without its plugins.
[[nodiscard]] Profile readProfile(const Node &node, const Recipe &fallback, TableKind kind);
[[nodiscard]] Recipe readRecipe(const Node &node, const Recipe &fallback = defaultRecipe());

/// Everything written out.
[[nodiscard]] Json toJson(const Profile &profile);

/// The same, as a file of its own.
[[nodiscard]] Json toDocument(const Profile &profile, const std::string &name);

/// Only what differs from the preset, so that the rest follows the preset on other tables and in later releases.
[[nodiscard]] Json changesToJson(const Profile &profile, TableKind kind);
[[nodiscard]] Json changesToJson(const Recipe &recipe);

/// A file may be pooltool's.
[[nodiscard]] Result<Recipe> loadRecipe(const QString &presetOrPath);

} // namespace baize
