#pragma once

#include <chrono>
#include <functional>
#include <string_view>

namespace baize::cli {

/// The work calls this before each trial of the plugin, to show that it is alive.
using TrialBegins = std::function<void()>;

/// Runs work on somebody's plugin in a process of its own, and returns its exit status. If that process crashes,
/// exits early or is silent for too long, this says so and returns the status for bad input.
[[nodiscard]] int runSupervised(std::string_view plugin, std::chrono::seconds patience,
                                const std::function<int(const TrialBegins &)> &work);

} // namespace baize::cli
