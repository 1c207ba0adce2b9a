#pragma once

#include <optional>
#include <string_view>

// The units that trackers give places and times in.
namespace baize {

struct Unit {
    std::string_view name;
    double scale; ///< to metres or seconds; zero for frames
};

/// A unit is found by its symbol or by its name in lower case, such as `cm` or `centimeters`.
[[nodiscard]] std::optional<Unit> findLengthUnit(std::string_view word);
[[nodiscard]] std::optional<Unit> findTimeUnit(std::string_view word);

/// Returns the seconds in one unit. Throws an InputError if the unit is frames and `framesPerSecond` is zero.
[[nodiscard]] double secondsIn(const Unit &unit, double framesPerSecond);

} // namespace baize
