#include "neighbours.h"

namespace baize {

void Neighbours::reset(std::size_t balls, const Box &extent, double largestRadius)
{
    m_stride = never;
    if (balls <= BoxSet::capacity) {
        m_rack.reset(extent);
        return;
    }

    m_boxes.assign(balls, {});
    const double length = extent.high.x() - extent.low.x();
    const double width = extent.high.y() - extent.low.y();
    m_extent = extent;
    m_cellSize = std::max(4 * largestRadius, 1.5 * std::sqrt(length * width / static_cast<double>(balls)));
    m_stride = m_cellSize;
    m_largestHalfBox = 0.501 * m_stride + largestRadius;
    m_columns = static_cast<std::size_t>(length / m_cellSize) + 1;
    m_rows = static_cast<std::size_t>(width / m_cellSize) + 1;
    m_heads.assign(m_columns * m_rows, none);
    m_next.assign(balls, none);
    m_cells.assign(balls, none);
}

void Neighbours::rebin(std::size_t ball)
{
    const Box &box = m_boxes[ball];
    const bool isEmpty = box.low.x() > box.high.x();
    const std::size_t cell
        = isEmpty ? none
                  : rowOf((box.low.y() + box.high.y()) / 2) * m_columns + columnOf((box.low.x() + box.high.x()) / 2);
    if (cell == m_cells[ball])
        return;
    if (m_cells[ball] != none) {
        std::size_t *link = &m_heads[m_cells[ball]];
        while (*link != ball)
            link = &m_next[*link];
        *link = m_next[ball];
    }
    m_cells[ball] = cell;
    if (cell != none) {
        m_next[ball] = m_heads[cell];
        m_heads[cell] = ball;
    }
}

} // namespace baize
