#include "props.h"

#include "game/angles.h"
#include "game/cueing.h"
#include "table_meshes.h"

namespace baize::ui {
namespace {

constexpr double roomMargin = 2.6; // m from the table to each wall

/// A piece of wall, made in the plane y = 0 with x along it, facing +y.
MeshBuilder buildWall(double length)
{
    constexpr double dado = 0.25; // m above the cloth
    constexpr double ceiling = 2.6;
    constexpr double bay = 0.2;

    MeshBuilder wall;
    const int bays = std::clamp(static_cast<int>(length / bay), 1, 200);
    const int lights = std::clamp(static_cast<int>(length / 2.2), 1, 12);
    const auto glowAt = [&](double x, double z) {
        const double fromLight = (x / length * lights - std::floor(x / length * lights) - 0.5) * length / lights;
        return 0.5 + 1.1 * std::exp(-(fromLight * fromLight / 0.35 + (z - 1.0) * (z - 1.0) / 0.9));
    };
    const auto addBand = [&](std::initializer_list<double> heights, double out, const QColor &colour) {
        std::vector<std::vector<Vertex>> rows;
        for (const double z : heights) {
            auto &row = rows.emplace_back();
            for (int index = 0; index <= bays; ++index) {
                const double x = length * index / bays;
                row.push_back({{x, out, z}, shaded(colour, glowAt(x, z))});
            }
        }
        wall.addSheet(rows);
    };
    addBand({-tableHeight, -0.62}, 0.012, QColor(30, 21, 16));
    addBand({-0.62, -0.2, dado}, 0, QColor(52, 35, 25));
    addBand({dado, dado + 0.05}, 0.012, QColor(72, 49, 33));
    addBand({dado + 0.05, 0.5, 0.75, 1.0, 1.25, 1.5, 1.9, ceiling}, 0, QColor(38, 48, 48));

    const auto addPanel = [&](double x, double half, double low, double high, double out, const QColor &colour) {
        wall.addSheet({{{{x - half, out, low}, colour}, {{x + half, out, low}, colour}},
                       {{{x - half, out, high}, colour}, {{x + half, out, high}, colour}}});
    };
    for (int stile = 0; stile <= bays; stile += 3)
        addPanel(length * stile / bays, 0.012, -0.62, dado, 0.006, QColor(20, 14, 11));
    for (int light = 0; light < lights; ++light) {
        const double x = (light + 0.5) * length / lights;
        addPanel(x, 0.06, 0.98, 1.18, 0.03, QColor(255, 214, 150));
        addPanel(x, 0.07, 0.955, 0.98, 0.03, QColor(120, 90, 46));
    }
    return wall;
}

} // namespace

double lengthOf(Cue cue)
{
    constexpr double jumpCueLength = 1.04; // m: just over the 40 inches that the rules ask of any cue

    return cue == Cue::Jump ? jumpCueLength : cueLength;
}

MeshBuilder buildCue(Cue kind)
{
    struct Section {
        double end;
        QColor colour;
    };
    const QColor brass(205, 170, 96, 0);
    const QColor ebony(34, 26, 24, 120);
    const bool isHard = kind != Cue::Play;
    const QColor tip = isHard ? QColor(120, 78, 48, 0) : QColor(58, 104, 160, 0); // phenolic, or chalked leather
    const QColor shaft = kind == Cue::Break ? QColor(52, 54, 60, 0) : QColor(232, 198, 142, 70);
    const double scale = lengthOf(kind) / cueLength;
    const std::array<Section, 11> sections{{{0.005, tip},
                                            {0.02, kind == Cue::Jump ? ebony : QColor(240, 236, 224, 0)},
                                            {0.73, shaft},
                                            {0.75, brass},
                                            {1.02, isHard ? QColor(150, 30, 28, 0) : QColor(112, 42, 26, 255)},
                                            {1.028, brass},
                                            {1.33, QColor(30, 32, 36, 0)},
                                            {1.338, brass},
                                            {1.44, ebony},
                                            {1.455, QColor(240, 236, 224, 0)},
                                            {cueLength, QColor(14, 14, 14, 0)}}};
    const auto at = [scale](double along, const QColor &colour, double share = 1) {
        return Vertex{{share * std::lerp(cueTipRadius, cueButtRadius, along / cueLength), 0, scale * along}, colour};
    };
    constexpr int sides = 16;
    MeshBuilder cue;
    double start = 0.0015;
    const QColor &chalk = sections.front().colour;
    cue.addTurned(Vec3::Zero(), std::array{at(0, chalk, 0), at(0.0004, chalk, 0.6), at(start, chalk)}, sides);
    for (const auto &[end, colour] : sections)
        cue.addTurned(Vec3::Zero(), std::array{at(std::exchange(start, end), colour), at(end, colour)}, sides);
    cue.addTurned(Vec3::Zero(), std::array{at(cueLength, ebony), at(cueLength + 0.004, ebony, 0)}, sides);
    return cue;
}

MeshBuilder buildCueShadow()
{
    MeshBuilder shadow;
    const auto at = [](double x, int alpha) { return Vertex{{-x, 0, 0}, QColor(0, 0, 0, alpha)}; };
    shadow.addRibbon(std::array{at(0, 0), at(0.02, 85), at(0.6, 55), at(cueLength, 15)}, 0.04, 1);
    return shadow;
}

MeshBuilder buildLamp(const TableGeometry &table)
{
    const QColor enamel(20, 78, 54, 0);
    const QColor brass(190, 150, 80, 0);
    const double y = table.width / 2;
    const double bar = lampHeight + 0.2;
    MeshBuilder lamp;
    for (const double share : {0.2, 0.5, 0.8}) {
        const Vec3 centre(share * table.length, y, lampHeight);
        lamp.addTurned(centre, std::vector<Vertex>{{{0.19, 0, 0}, brass}, {{0.186, 0, 0.008}, brass}}, 32);
        lamp.addTurned(centre,
                       std::vector<Vertex>{{{0.186, 0, 0.008}, enamel},
                                           {{0.15, 0, 0.07}, enamel},
                                           {{0.09, 0, 0.125}, enamel},
                                           {{0.03, 0, 0.15}, enamel}},
                       32);
        lamp.addTurned(
            centre, std::vector<Vertex>{{{0.03, 0, 0.15}, brass}, {{0.012, 0, 0.17}, brass}, {{0.012, 0, 0.2}, brass}},
            12);
        // Pure white is what the shader takes for a light.
        lamp.addFace(circleOf(centre, 0.184), {}, [](const Vec3 &point) {
            return Vertex{{point.x(), point.y(), lampHeight + 0.004}, QColor(255, 255, 255, 0)};
        });
    }
    lamp.addBox({0.17 * table.length, y - 0.012, bar}, {0.83 * table.length, y + 0.012, bar + 0.024}, brass);
    for (const double share : {0.3, 0.7})
        lamp.addTurned({share * table.length, y, bar},
                       std::vector<Vertex>{{{0.005, 0, 0}, brass}, {{0.005, 0, 1.5}, brass}}, 8);
    return lamp;
}

MeshBuilder buildFloor(const TableGeometry &table)
{
    const auto corner = [](double x, double y) { return Vertex{{x, y, -tableHeight}, Qt::white}; };
    const double right = table.length + roomMargin;
    const double top = table.width + roomMargin;
    MeshBuilder floor;
    floor.addSheet({{corner(-roomMargin, -roomMargin), corner(-roomMargin, top)},
                    {corner(right, -roomMargin), corner(right, top)}});
    return floor;
}

MeshBuilder buildWalls(const TableGeometry &table)
{
    MeshBuilder walls;
    Eigen::Affine3f place(Eigen::Translation3f(Vec3(-roomMargin, -roomMargin, 0).cast<float>()));
    for (int side = 0; side < 4; ++side) {
        const double length = (side % 2 == 0 ? table.length : table.width) + 2 * roomMargin;
        MeshBuilder wall = buildWall(length);
        wall.transform(place);
        walls.add(wall);
        place = place * Eigen::Translation3f(static_cast<float>(length), 0, 0)
                * Eigen::AngleAxisf(static_cast<float>(90 * degree), Eigen::Vector3f::UnitZ());
    }
    return walls;
}

MeshBuilder buildCard()
{
    const auto corner = [](double x, double y) { return Vertex{{x, y, 0}, Qt::white}; };
    MeshBuilder card;
    card.addSheet({{corner(-1, -1), corner(-1, 1)}, {corner(1, -1), corner(1, 1)}});
    return card;
}

} // namespace baize::ui
