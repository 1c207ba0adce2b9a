#pragma once

#include "layout.h"

namespace baize {

/// How a ball is painted, which follows from its id.
struct BallLook {
    enum Pattern : std::uint8_t { Plain, Dotted, Solid, Striped };

    std::uint32_t colour = 0; ///< 0xRRGGBB
    Pattern pattern = Plain;
    int number = 0;

    /// Half-way to white, for a line that must show against the cloth.
    [[nodiscard]] std::uint32_t pale() const { return ((colour & 0xFEFEFEU) >> 1U) + 0x808080U; }
};

[[nodiscard]] BallLook lookOf(const Layout &layout, std::size_t ball);

} // namespace baize
