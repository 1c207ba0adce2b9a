#include "room_meshes.h"

#include "props.h"
#include "table_meshes.h"

namespace baize::ui {

double RoomMeshes::lampAbove()
{
    return lampHeight;
}

bool RoomMeshes::show(const Layout &layout)
{
    if (layout.table.geometry() == m_geometry && layout.preset->kind == m_kind)
        return false;
    m_geometry = layout.table.geometry();
    m_kind = layout.preset->kind;
    const TableMeshes table = buildTable(m_geometry, m_kind);
    m_cloth.set(table.cloth);
    m_solid.set(table.solid);
    m_marks.set(table.marks);
    m_lamp.set(buildLamp(m_geometry));
    m_floor.set(buildFloor(m_geometry));
    m_walls.set(buildWalls(m_geometry));
    m_size = toScene(Vec3(m_geometry.length, m_geometry.width, 0)).toVector2D();
    const QColor colour = clothColour(m_kind);
    m_clothColour = {colour.redF(), colour.greenF(), colour.blueF()};
    emit changed();
    return true;
}

} // namespace baize::ui
