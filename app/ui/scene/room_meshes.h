#pragma once

#include "game/layout.h"
#include "mesh.h"
#include "ui/shell/view_model.h"

#include <QVector2D>

namespace baize::ui {

/// The table and its room, as meshes built from the physics' geometry.
class RoomMeshes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Mesh *cloth READ cloth CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *solid READ solid CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *marks READ marks CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *lamp READ lamp CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *floor READ floor CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *walls READ walls CONSTANT FINAL)
    Q_PROPERTY(QVector2D size MEMBER m_size NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D clothColour MEMBER m_clothColour NOTIFY changed FINAL)
    Q_PROPERTY(double lampHeight READ lampAbove CONSTANT FINAL)

public:
    [[nodiscard]] Mesh *cloth() { return &m_cloth; }
    [[nodiscard]] Mesh *solid() { return &m_solid; }
    [[nodiscard]] Mesh *marks() { return &m_marks; }
    [[nodiscard]] Mesh *lamp() { return &m_lamp; }
    [[nodiscard]] Mesh *floor() { return &m_floor; }
    [[nodiscard]] Mesh *walls() { return &m_walls; }
    [[nodiscard]] static double lampAbove();

    /// Returns whether it is another table than before.
    bool show(const Layout &layout);

signals:
    void changed();

private:
    TableGeometry m_geometry;
    TableKind m_kind = TableKind::Pool;
    QVector2D m_size;
    QVector3D m_clothColour;
    Mesh m_cloth;
    Mesh m_solid;
    Mesh m_marks;
    Mesh m_lamp;
    Mesh m_floor;
    Mesh m_walls;
};

} // namespace baize::ui
