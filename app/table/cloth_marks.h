#pragma once

#include "angles.h"
#include "table_marks.h"

#include <baize/physics/table_plan.h>

namespace baize {

/// What is drawn on a table's cloth.
struct ClothMarks {
    std::vector<std::vector<Vec3>> lines;
    std::vector<Vec3> spots = {};
};

[[nodiscard]] inline ClothMarks clothMarksOf(const TableGeometry &table, TableKind kind)
{
    const double across = lineAcross(table, kind);
    ClothMarks marks{{{Vec3(across, 0, 0), Vec3(across, table.width, 0)}}};
    if (kind != TableKind::Snooker)
        return marks;
    marks.lines.push_back(arcOf(baulkSpot(table), radiusOfD(table), 90 * degree, 270 * degree));
    for (int colour = 2; colour <= 7; ++colour)
        marks.spots.push_back(colourSpot(table, colour));
    return marks;
}

} // namespace baize
