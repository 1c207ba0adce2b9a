#pragma once

#include "table/layout.h"

namespace baize {

struct Raster {
    int width;
    int height;
    std::vector<std::uint8_t> rgb; ///< by rows, from the top
};

/// Draws the table and the balls in play from above, with `longerSide` pixels along the longer side. The other side is
/// even, as video encoders ask. It needs no Qt GUI, which the Python module does without.
[[nodiscard]] Raster toRaster(const Layout &layout, int longerSide);

} // namespace baize
