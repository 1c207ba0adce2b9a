#pragma once

#include "physics_settings.h"

namespace baize::ui {

/// One way in which some physics is not the usual.
struct PhysicsChange {
    QString key; ///< of its place on the settings page: a role, "condition/KEY", "preset", "dimensions" or "constants"
    QString words;
};

/// Returns the changes that lead from the default preset to this profile, as few as will do and the broadest first.
[[nodiscard]] std::vector<PhysicsChange> changesFromUsual(const Profile &profile, TableKind kind,
                                                          const PhysicsSettings &settings);

[[nodiscard]] QString listOf(const std::vector<PhysicsChange> &changes);

} // namespace baize::ui
