#pragma once

#include "drawing.h"

namespace baize::ui {

/// Values at even steps from left to right, each from 0 at the bottom to 1 at the top.
struct LinePlot {
    std::vector<double> values;
    std::vector<QColor> dots = {};    ///< a colour for each value; a dot whose colour is not valid is not drawn
    std::optional<double> level = {}; ///< the area between the line and this level is shaded

    [[nodiscard]] Drawing::Painting painting() const;

    /// xOf() gives where the value with an index is drawn across a plot of this size. indexAt() gives the index of the
    /// value nearest to `x`.
    [[nodiscard]] double xOf(std::size_t index, const QSizeF &size) const;
    [[nodiscard]] std::size_t indexAt(double x, const QSizeF &size) const;
};

} // namespace baize::ui
