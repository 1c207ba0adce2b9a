#pragma once

#include "changes.h"
#include "store.h"

// A match's way to and from the Store. Any thread may call these, and they throw a Failure.
namespace baize::server {

/// The result is empty if there is no such match, or it has expired.
[[nodiscard]] std::optional<Sitting> loadMatch(const Store &store, const Catalog &catalog, const std::string &id,
                                               Time now);

[[nodiscard]] Surroundings surroundingsFor(const Store &store, const Catalog &catalog, const std::string &id,
                                           const online::Terms &terms);

[[nodiscard]] Store::Write writeFor(const std::string &id, const Change &change);

} // namespace baize::server
