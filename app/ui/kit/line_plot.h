#pragma once

#include "drawing.h"

namespace baize::ui {

/// Values at even steps from left to right, each from 0 at the bottom to 1 at the top.
struct LinePlot {
    std::vector<double> values;
    std::vector<QColor> dots = {};    ///< by value; one that is not valid is not drawn
    std::optional<double> level = {}; ///< the area between the line and this is shaded

    [[nodiscard]] Drawing::Painting painting() const;
};

} // namespace baize::ui
