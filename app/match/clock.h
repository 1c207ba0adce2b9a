#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

namespace baize {

/// A reading of the clock of whoever runs the match, or the span between two readings. The window counts from the Unix
/// epoch. The referee reads no clock itself.
using Time = std::chrono::milliseconds;

/// The shot clock of the shot that is awaited.
struct Clock {
    Time remaining{};                      ///< at the moment when it was last started or stopped
    std::optional<Time> runningSince = {}; ///< this is in the future while the last shot's balls are still rolling
    std::array<bool, 2> hasExtended{};     ///< whether each player has used their extension in this rack

    [[nodiscard]] Time leftAt(Time now) const
    {
        return remaining - std::clamp(now - runningSince.value_or(now), Time(), remaining);
    }

    bool operator==(const Clock &) const = default;
};

} // namespace baize
