#include "guide_mesh.h"

#include "table/angles.h"

namespace baize::ui {

MeshBuilder buildRing(const Ball &ball, double radii, const QColor &colour)
{
    MeshBuilder ring;
    ring.addRibbon(circleOf(underBall(ball.state.position, ball.params.radius), radii * ball.params.radius), colour,
                   lineWidth);
    return ring;
}

MeshBuilder buildPocketRing(const TableGeometry &table, std::size_t pocket, const QColor &colour)
{
    constexpr double radius = 0.085; // m

    const Vec3 mouth = table.pockets[pocket].center.cwiseMax(Vec3::Zero()).cwiseMin(Vec3(table.length, table.width, 0));
    MeshBuilder ring;
    for (const double size : {radius, 1.3 * radius})
        ring.addRibbon(circleOf(raised(mouth, guideHeight), size), colour, 2 * lineWidth);
    return ring;
}

MeshBuilder buildGoal(const Goal &goal, const TableGeometry &table, const QColor &colour)
{
    MeshBuilder mesh;
    if (goal.pocket)
        mesh.add(buildPocketRing(table, *goal.pocket, colour));
    if (goal.zone) {
        const Outline edge = arcOf(raised(goal.zone->centre, guideHeight), goal.zone->radius, 0, 360 * degree);
        mesh.addFace(edge, {},
                     [](const Vec3 &point) { return Vertex{raised(point, guideHeight), QColor(255, 255, 255, 34)}; });
        mesh.addRibbon(edge, colour, 1.5 * lineWidth);
    }
    return mesh;
}

MeshBuilder buildGuide(std::span<const GuideLine> lines)
{
    MeshBuilder mesh;
    for (const GuideLine &line : lines) {
        std::vector<Vertex> strip;
        for (const auto &[place, opacity] : line.points)
            strip.push_back({place + guideHeight * Vec3::UnitZ(), withAlpha(line.colour, qRound(255 * opacity))});
        mesh.addRibbon(strip, lineWidth);
    }
    return mesh;
}

MeshBuilder buildHandArea(const TableGeometry &table, Hand area)
{
    MeshBuilder mesh;
    const QColor wash(255, 255, 255, area == Hand::Anywhere ? 12 : 22);
    for (const Outline &outline : outlinesOf(area, table))
        mesh.addFace(outline, {}, [&](const Vec3 &point) { return Vertex{point + Vec3(0, 0, guideHeight), wash}; });
    return mesh;
}

} // namespace baize::ui
