#pragma once

#include "table/layout.h"

#include <string>

// Amounts in a player's own units, for use inside a sentence.
namespace baize {

/// A length on the table in metres, as "a hair", "a quarter of a ball" or "two diamonds".
[[nodiscard]] std::string lengthInWords(double length, const Layout &layout);
/// The same for a move of the aim, which nobody judges in shares of the table's length.
[[nodiscard]] std::string aimInWords(double across, const Layout &layout);
/// A move of the tip in metres, as "half a tip".
[[nodiscard]] std::string tipsInWords(double length);
/// An angle in radians, with as many decimals as it needs.
[[nodiscard]] std::string degreesInWords(double angle);
/// A chance, as "44%". One that is near to 0 or to 1 has decimals, so that only a certainty reads as one.
[[nodiscard]] std::string percentInWords(double chance);

} // namespace baize
