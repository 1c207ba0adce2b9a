#include "lighting.h"

#include "mesh.h"

namespace baize::ui {

Lighting Lighting::over(const TableGeometry &table, const QColor &cloth, const QColor &wood)
{
    constexpr double lowestLamp = 1.02; // m: the WPA asks for 40 inches
    constexpr double roomMargin = 2.5;  // m from the table to each wall: a cue, and furniture behind the player
    constexpr double sconceHeight = 1.05;
    constexpr double sconceReach = 0.14;

    // A higher lamp lights a larger table as evenly.
    const double height = std::max({lowestLamp, 0.75 * table.width, 0.36 * table.length});
    const double spacing = 0.3 * table.length;
    const double radius = 0.125 * height;
    // By lampOn() in lamps.glsl, the three then add up to 1 in the middle.
    const double strength = height * height / (1 + 2 * std::pow(height / std::hypot(height, spacing), 2.5));
    const Vec3 room(table.length / 2 + roomMargin, table.width / 2 + roomMargin, -tableHeight);

    const auto pair = [](double first, double second) { return toScene(Vec3(first, second, 0)).toVector2D(); };
    return {.tableSize = pair(table.length, table.width),
            .rail = pair(railWidth, table.noseHeight + railAboveNose),
            .lamps = {toScene(Vec3(spacing, height, radius)), static_cast<float>(strength)},
            .canopy = pair(spacing + 1.9 * radius, 1.9 * radius),
            .room = toScene(room),
            .sconces = {toScene(Vec3(0.42 * room.x(), 0.45 * room.y(), sconceHeight)), static_cast<float>(sconceReach)},
            .clothColour = linearOf(cloth),
            .woodColour = linearOf(wood)};
}

std::array<Vec3, 3> Lighting::lampCentres() const
{
    const Vec3 middle(tableSize.x() / 2, tableSize.y() / 2, lampHeight());
    const Vec3 step(lamps.x(), 0, 0);
    return {middle - step, middle, middle + step};
}

} // namespace baize::ui
