#include "coach_mesh.h"

#include "ui/aids/guide_mesh.h"

#include <ranges>

namespace baize::ui {
namespace {

constexpr std::uint32_t worksColour = 0xC4FFD4;
constexpr std::uint32_t failsColour = 0xFF6E60;

void addWedge(MeshBuilder &mesh, const Vec3 &apex, double middle, double halfWidth, double length)
{
    const Vec3 from = raised(apex, guideHeight);
    const Outline wedge{from + length * headingOf(middle - halfWidth), from,
                        from + length * headingOf(middle + halfWidth)};
    mesh.addFace(wedge, {},
                 [](const Vec3 &point) { return Vertex{raised(point, guideHeight), withAlpha(worksColour, 150)}; });
    for (const Vec3 &end : {wedge.front(), wedge.back()})
        mesh.addRibbon({from, end}, withAlpha(worksColour, 220), lineWidth / 2);
}

/// A point of the map, and how far inside the region of reach it is.
struct Sample {
    Vec3 point;
    double depth;
};

/// Where the region's edge crosses a triangle.
void addEdgeIn(MeshBuilder &mesh, const std::array<Sample, 3> &corners)
{
    Outline crossings;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Sample &from = corners.at(side);
        const Sample &to = corners.at((side + 1) % corners.size());
        if ((from.depth > 0) != (to.depth > 0))
            crossings.push_back(
                raised(from.point + from.depth / (from.depth - to.depth) * (to.point - from.point), guideHeight));
    }
    if (crossings.size() == 2)
        mesh.addRibbon(crossings, QColor(255, 255, 255, 235), 1.5 * lineWidth);
}

void addReach(MeshBuilder &mesh, const coach::PositionMap &map)
{
    constexpr double blur = 0.07; // m: enough to join the resting places of neighbouring strokes
    constexpr double edge = 0.45; // of one resting place's weight

    std::vector<Sample> samples;
    for (std::size_t index = 0; index < coach::PositionMap::rows * coach::PositionMap::columns; ++index) {
        const Vec3 point = map.pointAt(index % coach::PositionMap::columns, index / coach::PositionMap::columns);
        double weight = 1e-9;
        for (const Vec3 &rest : map.reached)
            weight += std::exp(-0.5 * (rest - point).squaredNorm() / (blur * blur));
        samples.push_back({point, std::log(weight / edge)});
    }
    for (std::size_t index = coach::PositionMap::columns; index < samples.size(); ++index) {
        if (const std::size_t above = index - coach::PositionMap::columns; index % coach::PositionMap::columns > 0) {
            addEdgeIn(mesh, {samples[above - 1], samples[above], samples[index]});
            addEdgeIn(mesh, {samples[above - 1], samples[index - 1], samples[index]});
        }
        // An edge alone does not say which side is the inside.
        if (const Vec3 dot = raised(samples[index].point, guideHeight); samples[index].depth > 0 && index % 2 == 0)
            mesh.addRibbon({dot - Vec3(lineWidth, 0, 0), dot + Vec3(lineWidth, 0, 0)}, QColor(255, 255, 255, 200),
                           2 * lineWidth);
    }
}

QColor heatOf(double ease)
{
    constexpr double fair = 0.25; // the chance at which the cloth is left as it is

    if (ease < fair)
        return {0, 0, 0, qRound(85 * (1 - ease / fair))};
    const double heat = (ease - fair) / (1 - fair);
    return {255, qRound(170 + 50 * heat), qRound(40 + 50 * heat), qRound(175 * std::sqrt(heat))};
}

} // namespace

MeshBuilder buildDiagnosis(const coach::Diagnosis &diagnosis, const Layout &layout)
{
    constexpr double caromSight = 1; // m

    MeshBuilder mesh;
    if (!diagnosis.target)
        return mesh;
    const coach::Target &target = *diagnosis.target;
    const std::size_t cueBall = target.plan.strike.ball;
    if (target.window)
        addWedge(mesh, layout.position(cueBall), target.window->middle(), target.window->halfWidth(),
                 target.pot ? coach::lineToGhost(layout, cueBall, *target.pot).norm() : caromSight);
    if (!target.pot)
        return mesh;

    const TableGeometry &table = layout.table.geometry();
    const Vec3 from = raised(layout.position(target.pot->ball), guideHeight);
    mesh.add(buildPocketRing(table, *target.pot->pocket, withAlpha(worksColour, 220)));
    if (const auto &departure = diagnosis.departure) {
        const Vec3 goal = target.pot->kind == ai::Idea::Kind::Combination ? layout.position(target.pot->potted)
                                                                          : table.pockets[*target.pot->pocket].center;
        const double length = flat(goal - from).norm();
        addWedge(mesh, from, departure->middle, departure->allowed, length);
        if (std::abs(departure->error) > departure->allowed)
            mesh.addRibbon({from, from + length * headingOf(departure->middle + departure->error)},
                           withAlpha(failsColour, 250), 1.5 * lineWidth);
    }
    if (diagnosis.kissed)
        mesh.add(buildRing(layout.balls[*diagnosis.kissed], 1.6, withAlpha(failsColour, 250)));
    return mesh;
}

MeshBuilder buildPositionMap(const coach::PositionMap &map)
{
    MeshBuilder mesh;
    if (!map.ease.empty()) {
        mesh.addSheet(std::views::iota(0UL, coach::PositionMap::rows),
                      std::views::iota(0UL, coach::PositionMap::columns), [&](std::size_t row, std::size_t column) {
                          return Vertex{raised(map.pointAt(column, row), guideHeight),
                                        heatOf(map.ease[row * coach::PositionMap::columns + column])};
                      });
    }
    addReach(mesh, map);
    return mesh;
}

} // namespace baize::ui
