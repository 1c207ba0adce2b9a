#pragma once

#include "core/node.h"
#include "files/io/file_path.h"
#include "table/profile_set.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace baize {

/// The physics that a person names: a preset, a profile's file, or one of pooltool's files.
struct ChosenPhysics {
    ProfileSet profiles;
    std::optional<Json> resolver = {}; ///< if it is one, as a profile's document
    std::vector<Message> notes = {};   ///< what could not be carried over from pooltool

    /// Returns the profile to use for a shot that has run under `own`. pooltool keeps constants in its systems and
    /// models in its resolvers, so a resolver does not change the constants of any shot that starts from pooltool's
    /// preset.
    [[nodiscard]] Profile inPlaceOf(const Profile &own, TableKind kind) const;

    /// Gives a resolver's models to a shot's document that has only constants, as an imported system has.
    /// Returns whether it did.
    bool lendModelsTo(Json &shot) const;
};

[[nodiscard]] ChosenPhysics readChosenPhysics(const Node &node);
[[nodiscard]] Result<ChosenPhysics> loadPhysics(const FilePath &presetOrPath);

} // namespace baize
