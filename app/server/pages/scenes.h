#pragma once

#include "server/sitting.h"
#include "server/store.h"

// A web page is sent a scene in place of each step. Any thread may call these, and they throw a Failure.
namespace baize::server {

/// The message for the match's last step, with what may be done next.
[[nodiscard]] std::string sceneOf(const Sitting &sitting, Time now);

/// The messages for the steps from `first` on. They leave out an undo that is not the last step.
[[nodiscard]] std::vector<Store::Step> scenesFrom(std::size_t first, const Sitting &sitting, const Store &store,
                                                  const std::string &match, Time now);

} // namespace baize::server
