#pragma once

#include "catalog.h"

namespace baize {

/// A profile made ready to run.
struct Physics {
    Profile profile; ///< with every id as its plugin spells it, and every parameter written out
    Resolver resolver;
    UserPlugins userPlugins = {};
    std::size_t eventLimit = 0; ///< for each shot of a match; zero for the engine's own
};

/// Checks a profile against the plugins and builds its models. A model that is missing, of the wrong kind or
/// made for the other dimension is an error that names it: nothing is ever put in its place.
[[nodiscard]] Result<Physics> resolve(const Profile &profile, const Catalog &catalog);

} // namespace baize
