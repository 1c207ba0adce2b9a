#pragma once

#include <baize/physics/table.h>

// How a table looks in a drawing from above.
namespace baize {

/// How much is drawn beyond the playing surface.
constexpr double shownRail = 0.14; // m

/// Each is 0xRRGGBB.
struct TableColours {
    std::uint32_t cloth;
    std::uint32_t cushion;
    std::uint32_t nose = 0x0c3a34;
    std::uint32_t rail = 0x5c3823;
    std::uint32_t pocket = 0x121212;
};

[[nodiscard]] constexpr TableColours coloursOf(TableKind kind)
{
    return kind == TableKind::Carom ? TableColours{0x2468ac, 0x1d5388} : TableColours{0x1a835b, 0x13694a};
}

} // namespace baize
