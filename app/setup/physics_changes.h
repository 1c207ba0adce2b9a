#pragma once

#include "host/catalog.h"

#include <baize/physics/profile.h>
#include <baize/physics/table.h>

namespace baize {

/// One way in which some physics is not the usual.
struct PhysicsChange {
    std::string
        key; ///< of its place on the settings page: a role, "condition/KEY", "preset", "dimensions" or "constants"
    std::string words;
};

/// Returns the changes that lead from the default preset to this profile, as few as will do and the broadest first.
[[nodiscard]] std::vector<PhysicsChange> changesFromUsual(const Profile &profile, TableKind kind,
                                                          const Catalog &catalog);

[[nodiscard]] std::string listOf(const std::vector<PhysicsChange> &changes);

} // namespace baize
