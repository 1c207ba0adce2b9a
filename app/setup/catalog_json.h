#pragma once

#include "core/json.h"
#include "host/catalog.h"

namespace baize {

/// The keys of the roles that a kind of model can fill.
[[nodiscard]] std::vector<std::string_view> rolesOf(std::string_view kind);

/// Lists each kind of model once, in the order of their roles.
[[nodiscard]] std::vector<std::string_view> modelKinds();

/// Writes the catalog as `baize-sim models --json` prints it.
[[nodiscard]] Json toJson(const Catalog &catalog);

} // namespace baize
