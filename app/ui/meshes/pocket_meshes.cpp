#include "pocket_meshes.h"

#include "ball_rail.h"
#include "table/angles.h"

namespace baize::ui {
namespace {

constexpr double linerTop = -0.03; // m
constexpr double plateDepth = 0.022;

/// A wide pocket's liner is flattened against the inside of the apron, which it would otherwise come through.
Vec3 withinBody(const TableGeometry &table, const Vec3 &point)
{
    const double reach = railWidth - (point.z() < 0 ? 0.024 : 0.004);
    return point.cwiseMax(Vec3(-reach, -reach, -1)).cwiseMin(Vec3(table.length + reach, table.width + reach, 1));
}

/// The rim round the back of a pocket: on a wall that goes down to the liner, or on snooker's slim plate.
void addLeather(MeshBuilder &mesh, const TableGeometry &table, const TablePlan::Throat &throat, const Paint &leather,
                bool isPlate)
{
    constexpr int steps = 28;
    constexpr double stitchLine = 0.0155; // m from the hole

    const double middle = (throat.from + throat.to) / 2;
    const double toBack = std::abs(std::sin(2 * middle)) > 0.5 ? 45 * degree : 0;
    // Wider rows reach further round, so that the whole rim ends on the line of the cushions' backs.
    const auto placeAt = [&](double outward, double height, double share) {
        const double radius = throat.radius + outward;
        const double half
            = toBack + std::acos(throat.radius * std::cos((throat.to - throat.from) / 2 - toBack) / radius);
        return raised(throat.centre + radius * headingOf(middle + half * share), height);
    };
    struct Step {
        double outward;
        double height;
        double light = 1;
    };
    const double top = table.noseHeight + backAboveNose;
    const double rail = table.noseHeight + railAboveNose;
    const auto onWall = [&](double height, double light) { return Step{backDraft * (top - height), height, light}; };
    std::vector<Step> profile{onWall(top - 0.006, 0.9),
                              {0.0008, top - 0.002},
                              {0.003, top - 0.0002},
                              {0.008, top - 0.0002},
                              {stitchLine, top - 0.0022, 0.8},
                              {0.019, top - 0.0028},
                              {backWidth + 0.0008, rail + 0.0015, 0.8}};
    if (isPlate) {
        profile.insert(profile.begin(), {{0.011, top - plateDepth, 0.1}, onWall(top - plateDepth + 0.003, 0.3)});
        profile.insert(profile.end(), {{backWidth + 0.001, top - plateDepth + 0.006, 0.8},
                                       {0.018, top - plateDepth + 0.001, 0.5},
                                       profile.front()});
    } else {
        profile.insert(profile.begin(),
                       {onWall(linerTop - 0.012, 0.08), onWall(-0.005, 0.32), onWall(top - 0.013, 0.8)});
        profile.push_back({backWidth + 0.0012, rail - 0.0002, 0.2});
    }
    mesh.addSheet(profile, stepsOf(-1, 1, 2.0 / steps), [&](const Step &step, double share) {
        return Vertex{
            withinBody(table, placeAt(step.outward, step.height, share)),
            leather.sheltered(step.light, step.light),
            {0.15 * share, step.height + (step.height > top - 0.007 || step.outward > backWidth ? step.outward : 0)}};
    });
    // It stands proud of the rail, so its ends are walled down to the cloth.
    for (const double end : {-1.0, 1.0}) {
        mesh.addSheet(
            std::span(profile).subspan(isPlate ? 2 : 3, 7), std::array{end > 0, end < 0},
            [&](const Step &step, bool isUp) {
                const Vec3 place = placeAt(step.outward, isUp ? step.height : isPlate ? top - plateDepth : 0, end);
                return Vertex{place, leather.sheltered(0.6, 0.6), {step.outward, place.z()}};
            });
    }
    const Paint thread(QColor(124, 108, 84));
    for (const double share : stepsOf(-0.97, 0.94, 0.05)) {
        mesh.addSheet(std::array{-0.00035, 0.00035}, std::array{0.0, 0.03}, [&](double across, double along) {
            return Vertex{placeAt(stitchLine + across, top - 0.0018, share + along), thread};
        });
    }
}

/// Ribbed rubber, with the mouth of the gully on the table's side.
void addLiner(MeshBuilder &mesh, const TableGeometry &table, const Circle &pocket)
{
    constexpr int ribs = 12;

    using Step = std::array<double, 3>; // radius, height and light
    const double radius = pocket.radius;
    const std::array<Step, 7> profile{{{radius + 0.014, linerTop, 0.1},
                                       {radius, linerTop - 0.006, 0.14},
                                       {radius - 0.003, linerTop - 0.016, 0.5},
                                       {radius - 0.006, -0.1, 0.22},
                                       {radius - 0.016, 0.008 - pocketDepth, 0.06},
                                       {radius - 0.03, -pocketDepth, 0.05},
                                       {0, -pocketDepth, 0.04}}};
    const Paint rubber(QColor(40, 38, 38), Finish::Leather);
    const Vec3 toTable = (Vec3(table.length / 2, table.width / 2, 0) - pocket.center).normalized();
    mesh.addSheet(profile, stepsOf(360 * degree, 0, 120 * degree / ribs), [&](const Step &step, double angle) {
        const Vec3 out = headingOf(angle);
        const double rib = step[1] < linerTop - 0.005 && step[0] > 0 ? 0.0016 * std::cos(ribs * angle) : 0;
        const double light = step[2] * (1 - 180 * rib) / 1.3 * std::clamp(1.2 - 1.6 * out.dot(toTable), 0.0, 1.0);
        return Vertex{withinBody(table, raised(pocket.center + (step[0] + rib) * out, step[1])),
                      rubber.sheltered(light, light),
                      {angle * radius, step[1] + step[0]}};
    });
}

/// It hangs from the plate at the back, and from under the slate in front.
void addNet(MeshBuilder &mesh, const TableGeometry &table, const Circle &pocket, double ringRadius)
{
    constexpr int cords = 14;
    constexpr int knots = 9;

    const double plate = table.noseHeight + backAboveNose - plateDepth + 0.002;
    MeshBuilder net;
    for (int cord = 0; cord < cords; ++cord) {
        for (const double twist : {-1.0, 1.0}) {
            Outline path;
            for (int knot = 0; knot <= knots; ++knot) {
                const double down = static_cast<double>(knot) / knots;
                const double belly
                    = 0.007 * std::sin(180 * degree * down) * (1 + 0.3 * std::sin(2.7 * cord + twist * knot));
                const double radius = std::lerp(pocket.radius + 0.009, ringRadius, down * down * down) + belly * down;
                const Vec3 place = pocket.center + radius * headingOf((cord + twist * knot / 2) * 360 * degree / cords);
                const Vec3 hem = pocket.center + (pocket.radius + 0.009) * (place - pocket.center).normalized();
                const bool isAtBack = beyondBed(table, hem) > cushionDepth;
                const double height = std::lerp(plate, BallRail::ringHeight, down);
                path.push_back(raised(place, isAtBack ? height : std::min(height, linerTop)));
            }
            net.addTube(path, 0.0012, QColor(206, 194, 166), 3);
        }
    }
    net.shelter([](const Vec3 &point) { return std::clamp(0.6 + 1.5 * point.z(), 0.0, 1.0); });
    mesh.add(net);
}

void addBallRail(MeshBuilder &mesh, const BallRail &rail, double ringRadius)
{
    constexpr double wire = 0.0028; // m

    const Paint metal = brass().sheltered(0.15, 1);
    const Vec3 side = rail.heading().cross(Vec3::UnitZ());
    const auto around = [&](double along, double angle) {
        const Vec3 way = (rail.at(along + 1e-3) - rail.at(along)).normalized();
        return Vec3(rail.at(along) + ringRadius * (std::sin(angle) * side + std::cos(angle) * way.cross(side)));
    };
    for (const double angle : {-70 * degree, 0.0, 70 * degree}) {
        Outline path;
        for (const double along : stepsOf(0, 0.1, 0.01))
            path.push_back(around(along, angle));
        path.push_back(around(BallRail::length - 0.02, angle));
        path.push_back(around(BallRail::length - 0.01, angle));
        path.push_back(rail.at(BallRail::length + 0.012));
        mesh.addTube(path, wire, metal, 5);
    }
    Outline ring;
    for (const double angle : stepsOf(0, 360 * degree, 20 * degree))
        ring.push_back(around(0, angle));
    mesh.addTube(ring, 1.3 * wire, metal, 5);
    // A leather-faced stop, on a strap from the rail.
    const Vec3 end = rail.at(BallRail::length + 0.008);
    mesh.addBlock(end - Vec3(0.008, 0.02, 0.03), end + Vec3(0.008, 0.02, 0.014),
                  Paint(QColor(120, 88, 54), Finish::Leather).sheltered(0, 1), 0.004);
    mesh.addBlock(end - Vec3(0.002, 0.008, 0), raised(end + Vec3(0.002, 0.008, 0), linerTop), metal, 0.001);
}

} // namespace

MeshBuilder buildPockets(const TableGeometry &table, TableKind kind)
{
    constexpr double ringRadius = 0.03; // m: just over a snooker ball's

    const bool isSnooker = kind == TableKind::Snooker;
    const Paint leather(isSnooker ? QColor(150, 114, 72) : QColor(44, 37, 33), Finish::Leather);
    MeshBuilder mesh;
    for (const TablePlan::Throat &throat : TablePlan(table).throats)
        addLeather(mesh, table, throat, leather, isSnooker);
    for (const Circle &pocket : table.pockets) {
        if (isSnooker) {
            addNet(mesh, table, pocket, ringRadius);
            addBallRail(mesh, BallRail(table, pocket), ringRadius);
        } else {
            addLiner(mesh, table, pocket);
        }
    }
    return mesh;
}

} // namespace baize::ui
