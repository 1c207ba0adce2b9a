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
    std::vector<Sample> samples;
    for (std::size_t index = 0; index < map.depth.size(); ++index)
        samples.push_back(
            {map.pointAt(index % coach::PositionMap::columns, index / coach::PositionMap::columns), map.depth[index]});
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

MeshBuilder buildDiagnosis(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    using Kind = coach::Account::Kind;

    MeshBuilder mesh;
    const Layout &layout = shot.layout();
    if (diagnosis.isOfAim())
        addWedge(mesh, shot.plan().place, diagnosis.window->middle(), diagnosis.window->halfWidth(), diagnosis.range);
    const Kind kind = diagnosis.account.kind;
    const bool namesBall = kind == Kind::WrongBall || kind == Kind::Deflected || kind == Kind::PassedBall
                           || kind == Kind::PassedSecond || kind == Kind::ShortOfSecond;
    if (namesBall)
        mesh.add(buildRing(layout.balls[diagnosis.account.ball], 1.6, withAlpha(failsColour, 250)));
    const auto &pot = diagnosis.intent.pot;
    if (!pot || !pot->pocket)
        return mesh;

    const TableGeometry &table = layout.table.geometry();
    const Vec3 from = raised(layout.position(pot->ball), guideHeight);
    mesh.add(buildPocketRing(table, *pot->pocket, withAlpha(worksColour, 220)));
    if (const auto &departure = diagnosis.departure; departure && diagnosis.isOfAim()) {
        const double length = ai::runOf(layout, *pot);
        addWedge(mesh, from, departure->middle, departure->allowed, length);
        if (diagnosis.cause == coach::Cause::Aim)
            mesh.addRibbon({from, from + length * headingOf(departure->middle + departure->error)},
                           withAlpha(failsColour, 250), 1.5 * lineWidth);
    }
    return mesh;
}

MeshBuilder buildPositionMap(const coach::PositionMap &map)
{
    MeshBuilder mesh;
    mesh.addSheet(std::views::iota(0UL, coach::PositionMap::rows), std::views::iota(0UL, coach::PositionMap::columns),
                  [&](std::size_t row, std::size_t column) {
                      return Vertex{raised(map.pointAt(column, row), guideHeight),
                                    heatOf(map.ease[row * coach::PositionMap::columns + column])};
                  });
    addReach(mesh, map);
    return mesh;
}

} // namespace baize::ui
