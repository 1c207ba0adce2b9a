#pragma once

#include <baize/physics/table.h>

#include <QColor>
#include <QVector2D>
#include <QVector4D>
#include <QtQml/qqmlregistration.h>

namespace baize::ui {

/// The height from the floor to the cloth.
constexpr double tableHeight = 0.76; // m

/// The one description of the lamps, and of what gives their light back. The room is built from it, and every shader
/// gets it as uniforms, which lamps.glsl explains.
struct Lighting {
    Q_GADGET
    QML_VALUE_TYPE(lighting)
    Q_PROPERTY(QVector2D tableSize MEMBER tableSize FINAL)
    Q_PROPERTY(QVector2D rail MEMBER rail FINAL)
    Q_PROPERTY(QVector4D lamps MEMBER lamps FINAL)
    Q_PROPERTY(QVector2D canopy MEMBER canopy FINAL)
    Q_PROPERTY(QVector3D room MEMBER room FINAL)
    Q_PROPERTY(QVector4D sconces MEMBER sconces FINAL)
    Q_PROPERTY(QVector3D clothColour MEMBER clothColour FINAL)
    Q_PROPERTY(QVector3D woodColour MEMBER woodColour FINAL)

public:
    [[nodiscard]] static Lighting over(const TableGeometry &table, const QColor &cloth, const QColor &wood);

    [[nodiscard]] double lampHeight() const { return lamps.y(); }
    [[nodiscard]] double lampRadius() const { return lamps.z(); }
    [[nodiscard]] std::array<Vec3, 3> lampCentres() const;
    [[nodiscard]] double ceiling() const { return lampHeight() + 1.05; }

    QVector2D tableSize;
    QVector2D rail;
    QVector4D lamps;
    QVector2D canopy;
    QVector3D room;
    QVector4D sconces;
    QVector3D clothColour;
    QVector3D woodColour;
};

/// Converts a colour to the shaders' linear units.
[[nodiscard]] inline QVector3D linearOf(const QColor &colour)
{
    const QVector3D shown(colour.redF(), colour.greenF(), colour.blueF());
    return shown * shown;
}

} // namespace baize::ui
