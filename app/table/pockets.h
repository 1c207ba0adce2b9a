#pragma once

#include "layout.h"

// Pockets of another size than their preset's.
namespace baize {

/// The mouth of a corner pocket, in metres, as players quote it. Empty stands for the preset's own.
using PocketSize = std::optional<double>;

struct PocketLimits {
    double tightest;
    double widest;
};

/// For a kind of table that has pockets.
[[nodiscard]] PocketLimits pocketLimits(TableKind kind);

/// To the micrometre, and empty if that is the preset's own or the preset has no pockets.
[[nodiscard]] PocketSize tidied(const TablePreset &preset, PocketSize size);

/// Every mouth and hole gains the same width. The shelves and the jaws' angles stay.
[[nodiscard]] TablePreset withPockets(TablePreset preset, PocketSize size);

/// Of one of tablePresets().
[[nodiscard]] Table presetTable(const TablePreset &preset, PocketSize size);

/// Whether the table has the cushions and pockets that the preset gives a table of its size.
[[nodiscard]] bool isCutAs(TablePreset preset, const TableGeometry &table);

/// Empty unless the table is the preset's shape with pockets of another size.
[[nodiscard]] PocketSize pocketSizeOf(const TablePreset &preset, const TableGeometry &table);

/// The mouth of any pocket, as judged from its hole.
[[nodiscard]] inline double mouthOf(const PocketCut &cut, const Circle &hole)
{
    return cut.mouth + 2 * (hole.radius - cut.radius);
}

/// The balls on their preset's table with these pockets. One that a jaw or a hole now leaves no room for is moved.
[[nodiscard]] Layout withPockets(Layout layout, PocketSize size);

} // namespace baize
