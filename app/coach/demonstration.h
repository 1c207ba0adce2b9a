#pragma once

#include "ai/rehearsal.h"
#include "rules/drills/drill.h"

#include <chrono>

namespace baize::coach {

/// A stroke that does what a drill's rack asks, under this physics. Empty if the computer finds none.
[[nodiscard]] Result<std::optional<ai::Plan>> demonstrate(const Rack &rack, const Resolver &resolver,
                                                          const std::atomic<bool> &isCancelled);

/// Makes the day's exercise, which is a pot and a place for the cue ball. The date fixes the balls and one stroke, and
/// the place is where that stroke leaves the cue ball.
[[nodiscard]] Result<Exercise> shotOfTheDay(std::chrono::year_month_day date, const Resolver &resolver,
                                            const std::atomic<bool> &isCancelled);

} // namespace baize::coach
