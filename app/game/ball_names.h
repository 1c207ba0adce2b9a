#pragma once

#include "layout.h"

namespace baize {

/// 1 to 15 for a pool ball, whose id is its number; otherwise 0.
[[nodiscard]] int numberOf(std::string_view id);

/// 1 for a snooker red ("red1" to "red15"), 2 to 7 for yellow to black; otherwise 0.
[[nodiscard]] int snookerValueOf(std::string_view id);

/// The colour worth 2 to 7.
[[nodiscard]] std::string_view snookerColour(int value);

/// For use inside a sentence: "the 8", "the cue ball", "a red".
[[nodiscard]] std::string describe(const Layout &layout, std::size_t ball);

/// "the 3, the 7 and the 12", or "2 reds and the black".
[[nodiscard]] std::string describe(const Layout &layout, std::span<const std::size_t> balls);

[[nodiscard]] std::string capitalised(std::string text);

} // namespace baize
