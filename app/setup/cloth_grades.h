#pragma once

#include "conditions.h"
#include "host/catalog.h"
#include "table/profile_set.h"

// The two conditions that choose the cloth's model: the level and the nap. Both leave a user's own cloth as it is.
namespace baize {

[[nodiscard]] Profile withClothGrade(Profile profile, TableKind kind, Condition condition, std::size_t grade,
                                     const Catalog &catalog);

[[nodiscard]] std::size_t nearestClothGrade(const Profile &profile, Condition condition, const Catalog &catalog);

} // namespace baize
