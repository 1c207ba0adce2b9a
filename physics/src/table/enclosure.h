#pragma once

#include <baize/physics/table.h>

// Whether a point, in plan, lies within a table's cushions, which need not follow its rectangle.
namespace baize {

/// Cushions and pockets stand all round the point, or leave it only a narrow way out.
[[nodiscard]] bool isEnclosed(const TableGeometry &table, const Vec3 &point);

/// The point has open space on at least one whole side, as any point beyond a closed table does.
[[nodiscard]] bool isInTheOpen(const TableGeometry &table, const Vec3 &point);

/// Whether the outermost straight cushion is part of an enclosure.
[[nodiscard]] bool isClosed(const TableGeometry &table);

} // namespace baize
