#include "loose_work.h"

#include "table/angles.h"

#include <baize/physics/table_plan.h>

namespace baize::ui {
namespace {

constexpr double capHeight = 0.006; // m

/// Adds a piece that was built along x from the origin, with the wall's left side towards y.
void addAlong(MeshBuilder &mesh, MeshBuilder piece, const Vec3 &from, const Vec3 &to)
{
    const Eigen::Affine3d place = Eigen::Translation3d(from) * Eigen::AngleAxisd(directionOf(to - from), Vec3::UnitZ());
    piece.transform(place.cast<float>());
    mesh.add(piece);
}

} // namespace

MeshBuilder buildLooseWork(const TableGeometry &table, const QColor &cloth, const QColor &wood)
{
    // A line has no thickness to the balls, so a wall is as thin as can be seen, and its cap is above their equators.
    constexpr double halfWall = 0.002; // m
    constexpr double halfCap = 0.005;
    constexpr double looseRail = 0.06;

    const Paint side(shaded(cloth, 0.6), Finish::Fabric);
    const Paint cap(QColor(222, 190, 138), Finish::Maple);
    const double nose = table.noseHeight;
    const TablePlan plan(table);
    MeshBuilder mesh;
    for (const Line &wall : plan.walls) {
        const double length = (wall.to - wall.from).norm();
        MeshBuilder piece;
        const auto outside = outsideOf(table, wall);
        if (outside) {
            piece.addBlock({0, cushionDepth, 0}, {length, cushionDepth + looseRail, nose + railAboveNose},
                           {wood, Finish::Varnish});
        } else {
            piece.addBlock({0, -halfWall, 0}, {length, halfWall, nose}, side, halfWall / 2);
            piece.addBlock({0, -halfCap, nose}, {length, halfCap, nose + capHeight}, cap, halfWall);
        }
        const bool isReversed = outside && (wall.to - wall.from).cross(*outside).z() < 0;
        addAlong(mesh, std::move(piece), isReversed ? wall.to : wall.from, isReversed ? wall.from : wall.to);
    }
    for (const Circle &post : plan.posts) {
        constexpr int sides = 32;

        const double top = nose + capHeight;
        mesh.addTurned(post.center, {{post.radius, 0}, {post.radius, nose}}, side, sides);
        mesh.addTurned(post.center, {{post.radius, nose}, {0.95 * post.radius, top}, {0, top}}, cap, sides);
    }
    return mesh;
}

} // namespace baize::ui
