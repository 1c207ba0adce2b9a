#pragma once

#include <QStringList>

#include <chrono>
#include <functional>
#include <string_view>

// Work on somebody's plugin runs in a second copy of this program, since the plugin may crash or hang.
namespace baize::cli {

/// The work calls this before each trial of the plugin, to show that it is alive.
using TrialBegins = std::function<void()>;

/// Starts the second copy with these arguments, and returns its exit status. If it crashes, exits early or is silent
/// for too long, this says so and returns the status for bad input.
[[nodiscard]] int supervise(std::string_view plugin, std::chrono::seconds patience, const QStringList &arguments);

/// The second copy runs its work through this function, which ends without running the plugin's destructors.
[[noreturn]] void workAndExit(const std::function<int(const TrialBegins &)> &work);

} // namespace baize::cli
