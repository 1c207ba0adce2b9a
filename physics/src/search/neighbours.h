#pragma once

#include "box_set.h"

#include <vector>

namespace baize {

/// Holds the box that each ball sweeps until its next event, and finds the boxes that meet another.
///
/// A rack is scanned whole. A crowd is binned on a grid by the centre of each box, and to keep the boxes small
/// a ball may then look ahead only by `stride()` before it has to look again.
class Neighbours {
public:
    void reset(std::size_t balls, const Box &extent, double largestRadius);

    [[nodiscard]] double stride() const { return m_stride; }

    void place(std::size_t ball, const Box &box)
    {
        if (m_stride == never) {
            m_rack.set(ball, box);
        } else {
            m_boxes[ball] = box;
            rebin(ball);
        }
    }

    void remove(std::size_t ball)
    {
        if (m_stride == never)
            m_rack.clear(ball);
        else
            place(ball, {});
    }

    /// Calls `visit(ball)` for at least every ball whose box meets `box`.
    template <class Visitor> void forEachMeeting(const Box &box, const Visitor &visit) const
    {
        if (m_stride == never)
            forEachBit(m_rack.meeting(box), visit);
        else
            searchGrid(box, none, visit);
    }

    /// The same for a ball's own box, without that ball.
    template <class Visitor> void forEachMeeting(std::size_t ball, const Visitor &visit) const
    {
        if (m_stride == never)
            forEachBit(m_rack.meeting(ball), visit);
        else
            searchGrid(m_boxes[ball], ball, visit);
    }

private:
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    template <class Visitor> void searchGrid(const Box &box, std::size_t leftOut, const Visitor &visit) const
    {
        const Box centres = box.grown(m_largestHalfBox);
        const std::size_t lastColumn = columnOf(centres.high.x());
        const std::size_t lastRow = rowOf(centres.high.y());
        for (std::size_t row = rowOf(centres.low.y()); row <= lastRow; ++row) {
            for (std::size_t column = columnOf(centres.low.x()); column <= lastColumn; ++column) {
                for (std::size_t ball = m_heads[row * m_columns + column]; ball != none; ball = m_next[ball]) {
                    if (ball != leftOut && box.meets(m_boxes[ball]))
                        visit(ball);
                }
            }
        }
    }

    void rebin(std::size_t ball);

    [[nodiscard]] std::size_t cellAlong(double distance, std::size_t cells) const
    {
        return static_cast<std::size_t>(std::clamp(distance / m_cellSize, 0.0, static_cast<double>(cells - 1)));
    }
    [[nodiscard]] std::size_t columnOf(double x) const { return cellAlong(x - m_extent.low.x(), m_columns); }
    [[nodiscard]] std::size_t rowOf(double y) const { return cellAlong(y - m_extent.low.y(), m_rows); }

    BoxSet m_rack;
    std::vector<Box> m_boxes; ///< of a crowd
    double m_stride = never;
    double m_largestHalfBox = 0;
    double m_cellSize = 1;
    Box m_extent;
    std::size_t m_columns = 1;
    std::size_t m_rows = 1;
    std::vector<std::size_t> m_heads; ///< by cell: the first ball in it
    std::vector<std::size_t> m_next;  ///< by ball: the next in the same cell
    std::vector<std::size_t> m_cells; ///< by ball
};

} // namespace baize
