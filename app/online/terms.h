#pragma once

#include "core/node.h"
#include "host/resolve.h"
#include "match/match.h"

namespace baize::online {

/// What the host chooses, and the guest agrees to by sitting down.
struct Terms {
    MatchSetup setup; ///< with no names, seed, computers or ratings
    Profile physics;
    int turnDays = 0; ///< the days that each turn may take; zero for a live match

    /// Whether the match is live and against a shot clock.
    [[nodiscard]] bool isTimed() const { return setup.rules.shotClock > 0; }
};

/// Throws an InputError.
[[nodiscard]] Terms readTerms(const Node &node);
[[nodiscard]] Json toJson(const Terms &terms);

/// Readies the physics of an online match. It refuses any model that did not come with Baize before that model's code
/// runs, so neither end can make the other load a plugin.
[[nodiscard]] Result<std::shared_ptr<const Physics>> physicsFor(const Terms &terms, const Catalog &catalog);

} // namespace baize::online
