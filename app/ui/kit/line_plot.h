#pragma once

#include "drawing.h"

namespace baize::ui {

/// Values at even steps from left to right, each from 0 at the bottom to 1 at the top.
struct LinePlot {
    std::vector<double> values;
    std::vector<QColor> dots = {};    ///< by value; one that is not valid is not drawn
    std::optional<double> level = {}; ///< the area between the line and this is shaded

    [[nodiscard]] Drawing::Painting painting() const;

    /// Where the value with that index is drawn across a plot of this size, and the index of the value nearest to `x`.
    [[nodiscard]] double xOf(std::size_t index, const QSizeF &size) const;
    [[nodiscard]] std::size_t indexAt(double x, const QSizeF &size) const;
};

} // namespace baize::ui
