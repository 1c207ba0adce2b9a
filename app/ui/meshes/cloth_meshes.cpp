#include "cloth_meshes.h"

#include "table/angles.h"
#include "table/table_marks.h"

namespace baize::ui {
namespace {

constexpr double undercut = 0.017; // m: of a cushion, below its nose
constexpr double onCloth = 0.0003;
constexpr double clothPiece = 0.16; // m

/// A place on a cushion's nose, or on a jaw.
struct NosePoint {
    Vec3 place;
    Vec3 inward;  ///< into the rubber
    double back;  ///< from 0 on the nose's line to 1 at the wood
    double slant; ///< the share of the undercut that it has: a jaw stands upright
};

std::vector<NosePoint> pointsOf(const TablePlan::Cushion &cushion)
{
    const Outline nose = divided(cushion.nose, clothPiece);
    std::vector<NosePoint> points;
    for (std::size_t index = 0; index < nose.size(); ++index) {
        const Vec3 way = nose[std::min(index + 1, nose.size() - 1)] - nose[index > 0 ? index - 1 : 0];
        const Vec3 inward = way.normalized().cross(Vec3::UnitZ());
        const double back = std::clamp(cushion.depthOf(nose[index]) / cushionDepth, 0.0, 1.0);
        points.push_back({nose[index], inward, back, (1 - back) * std::pow(inward.dot(cushion.back), 4)});
    }
    return points;
}

void addBed(MeshBuilder &mesh, const TableGeometry &table, const Paint &cloth)
{
    const std::vector<double> xs = stepsOf(-cushionDepth, table.length + cushionDepth, clothPiece);
    const std::vector<double> ys = stepsOf(-cushionDepth, table.width + cushionDepth, clothPiece);
    for (std::size_t row = 1; row < ys.size(); ++row) {
        for (std::size_t column = 1; column < xs.size(); ++column) {
            const Vec3 low(xs[column - 1], ys[row - 1], 0);
            const Vec3 high(xs[column], ys[row], 0);
            std::vector<Outline> holes;
            for (const Circle &pocket : table.pockets) {
                if (Eigen::AlignedBox3d(low, high).exteriorDistance(pocket.center) < pocket.radius)
                    holes.push_back(circleOf(pocket.center, pocket.radius));
            }
            mesh.addFace({low, {high.x(), low.y(), 0}, high, {low.x(), high.y(), 0}}, holes,
                         [&](const Vec3 &point) { return Vertex{point, cloth, {point.x(), point.y()}}; });
        }
    }
}

/// The cloth rolls over the edge of the slate, which ends where the liner begins.
void addLip(MeshBuilder &mesh, const TableGeometry &table, const Circle &pocket, const Paint &cloth)
{
    struct Step {
        double inward;
        double height;
        double light;
    };
    constexpr std::array<Step, 6> steps{{{-0.002, -0.0001, 1},
                                         {0, -0.0001, 1},
                                         {0.0025, -0.0012, 0.9},
                                         {0.004, -0.004, 0.7},
                                         {0.0045, -0.009, 0.45},
                                         {0.0045, -0.032, 0.1}}};
    const double toTable = directionOf(Vec3(table.length / 2, table.width / 2, 0) - pocket.center);
    const Outline round = arcOf(pocket.center, pocket.radius, toTable + 180 * degree, toTable - 180 * degree);
    const auto isOffSlate = [&](const Vec3 &point) { return beyondBed(table, point) > cushionDepth + 0.004; };
    const auto front = round.begin() + std::ssize(round) / 2;
    const Outline rim(std::find_if(std::reverse_iterator(front), round.rend(), isOffSlate).base(),
                      std::find_if(front, round.end(), isOffSlate));
    mesh.addSheet(steps, rim, [&](const Step &step, const Vec3 &point) {
        const Vec3 inward = (pocket.center - point) / pocket.radius;
        const Vec3 unrolled = point + (step.inward - step.height) * inward;
        return Vertex{raised(point + step.inward * inward, step.height),
                      cloth.sheltered(step.light, step.light),
                      {unrolled.x(), unrolled.y()}};
    });
}

void addCushion(MeshBuilder &mesh, const TableGeometry &table, const TablePlan::Cushion &cushion, const Paint &cloth)
{
    // Cloth that is stretched over rubber lies across the bed's nap, and looks darker. Its nose is rubbed pale.
    constexpr double topTone = 0.74;
    constexpr double noseTone = 0.98;

    struct Step {
        double setback; ///< from the nose; or on top, the share of the way to the wood
        double height;
        double tone;
        double light;
    };
    const double nose = table.noseHeight;
    const double top = nose + railAboveNose;
    const std::array<Step, 8> steps{{{undercut, 0, 0.9, 0.12},
                                     {0.008, 0.55 * nose, 0.9, 0.5},
                                     {0.0012, nose - 0.0045, 0.9, 0.9},
                                     {0, nose - 0.0018, 1, 1},
                                     {0.0006, nose - 0.0003, noseTone, 1},
                                     {0.003, nose + 0.0005, 0.82, 1},
                                     {0.009, nose + 0.0012, topTone, 1},
                                     {cushionDepth, top, topTone, 1}}};
    const std::vector<NosePoint> points = pointsOf(cushion);
    const Vec3 along = Vec3::UnitZ().cross(cushion.back);
    mesh.addSheet(steps, points, [&](const Step &step, const NosePoint &point) {
        // The top rises from the nose to meet the wood.
        const bool isOnTop = step.height > nose - 0.002;
        Vec3 place = point.place + (isOnTop ? 1 - point.back : point.slant) * step.setback * cushion.back;
        // With no jaws, two cushions meet in a mitre.
        if (cushion.nose.size() == 2 && (&point == &points.front() || &point == &points.back()))
            place += (&point == &points.front() ? -1 : 1) * step.setback * along;
        place.z() = step.height + (isOnTop ? point.back * (top - step.height) : 0);
        const double light = std::lerp(step.light, std::max(step.light, 0.5), point.back);
        return Vertex{place,
                      cloth.toned(step.tone).sheltered(light, light),
                      {place.dot(along), place.dot(cushion.back) + place.z()}};
    });
}

/// The hard pad that is glued to the end of the rubber, and shows as a ridge under the cloth.
void addFacing(MeshBuilder &mesh, const TableGeometry &table, const TablePlan::Cushion &cushion, const Vec3 &from,
               const Vec3 &to, const Paint &cloth)
{
    constexpr double thickness = 0.0065; // m

    const Vec3 inward = (to - from).normalized().cross(Vec3::UnitZ());
    const Vec3 along = Vec3::UnitZ().cross(cushion.back);
    const Vec3 intoRubber = along / along.dot(inward);
    using Step = std::array<double, 3>; // inward, rise and tone
    const std::array<Step, 5> steps{{{-0.0003, -0.003, 0.6},
                                     {0.0006, 0.0006, 0.74},
                                     {0.003, 0.0012, 0.66},
                                     {thickness - 0.001, 0.001, 0.62},
                                     {thickness, 0.0002, 0.5}}};
    mesh.addSheet(steps, std::array{from, to}, [&](const Step &step, const Vec3 &end) {
        const double height = table.noseHeight + railAboveNose * cushion.depthOf(end) / cushionDepth;
        const Vec3 place = raised(end + step[0] * intoRubber, height + step[1]);
        return Vertex{place, cloth.toned(step[2]), {place.x(), place.y()}};
    });
}

/// The cushions of a table that has an outline of its own, where they are not on the edge of its rectangle.
std::vector<TablePlan::Cushion> outlineOf(const TableGeometry &table, const TablePlan &plan)
{
    std::vector<TablePlan::Cushion> cushions;
    for (const Line &wall : plan.walls) {
        if (const auto back = outsideOf(table, wall)) {
            const bool isReversed = (wall.to - wall.from).cross(*back).z() > 0;
            cushions.push_back(
                {isReversed ? Outline{wall.to, wall.from} : Outline{wall.from, wall.to}, *back, wall.from});
        }
    }
    return cushions;
}

void addShadeUnder(MeshBuilder &mesh, const TablePlan::Cushion &cushion)
{
    using Step = std::pair<double, double>; // out from the cushion's foot, and how dark
    constexpr std::array<Step, 6> steps{
        {{-0.002, 0.8}, {0.007, 0.6}, {0.016, 0.36}, {0.025, 0.17}, {0.042, 0.05}, {0.07, 0}}};
    mesh.addSheet(steps, pointsOf(cushion), [&](const Step &step, const NosePoint &point) {
        // An upright jaw hides less, and its shade must not reach out over the hole.
        const double front = 1 - point.back;
        const Vec3 foot = point.place + point.slant * undercut * cushion.back;
        return Vertex{
            raised(foot - std::lerp(0.06, 1, front * front) * step.first * point.inward, onCloth),
            QColor::fromRgbF(0, 0, 0,
                             static_cast<float>(step.second * std::sqrt(front) * std::lerp(0.55, 1, point.slant)))};
    });
}

} // namespace

MeshBuilder buildCloth(const TableGeometry &table, const QColor &colour)
{
    constexpr double shortestFacing = 0.03; // m: snooker's rounded jaws have none

    const Paint cloth(colour, Finish::Fabric);
    const TablePlan plan(table);
    MeshBuilder mesh;
    for (const TablePlan::Cushion &cushion : plan.cushions) {
        addCushion(mesh, table, cushion, cloth);
        const Outline &nose = cushion.nose;
        for (const std::size_t first : {std::size_t(0), nose.size() - 2}) {
            if (std::abs(cushion.depthOf(nose[first]) - cushion.depthOf(nose[first + 1])) > shortestFacing)
                addFacing(mesh, table, cushion, nose[first], nose[first + 1], cloth);
        }
    }
    for (const TablePlan::Cushion &cushion : outlineOf(table, plan))
        addCushion(mesh, table, cushion, cloth);
    addBed(mesh, table, cloth);
    for (const Circle &pocket : table.pockets)
        addLip(mesh, table, pocket, cloth);
    return mesh;
}

MeshBuilder buildMarks(const TableGeometry &table, TableKind kind)
{
    MeshBuilder mesh;
    const TablePlan plan(table);
    for (const auto &cushions : {plan.cushions, outlineOf(table, plan)}) {
        for (const TablePlan::Cushion &cushion : cushions)
            addShadeUnder(mesh, cushion);
    }

    const Vec3 lift(0, 0, onCloth);
    const QColor chalk(235, 240, 225, 120);
    const auto addSpot = [&](const Vec3 &point) { mesh.addRibbon(circleOf(point + lift, 0.002), chalk, 0.004); };
    const auto addLineAcross = [&](double x, const QColor &colour) {
        mesh.addRibbon({{x, 0, onCloth}, {x, table.width, onCloth}}, colour, 0.002);
    };
    if (kind == TableKind::Snooker) {
        addLineAcross(baulkSpot(table).x(), chalk);
        mesh.addRibbon(arcOf(baulkSpot(table) + lift, radiusOfD(table), 90 * degree, 270 * degree), chalk, 0.002);
        for (int value = 2; value <= 7; ++value)
            addSpot(colourSpot(table, value));
        return mesh;
    }
    addSpot(footSpot(table));
    if (kind == TableKind::English) {
        addLineAcross(englishBaulkSpot(table).x(), chalk);
        return mesh;
    }
    addSpot(headSpot(table));
    if (kind == TableKind::Pool) {
        addLineAcross(headSpot(table).x(), QColor(235, 240, 225, 44));
        return mesh;
    }
    addSpot(centreSpot(table));
    for (const double side : {-caromSideSpot, caromSideSpot})
        addSpot(headSpot(table) + Vec3(0, side, 0));
    return mesh;
}

} // namespace baize::ui
