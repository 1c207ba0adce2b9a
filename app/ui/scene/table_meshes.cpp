#include "table_meshes.h"

#include "game/angles.h"
#include "game/table_marks.h"

namespace baize::ui {
namespace {

constexpr double pocketDepth = 0.13;  // m
constexpr double edgeRound = 0.016;   // of the rail's outer edge
constexpr double cornerRound = 0.085; // of the table's corners, in plan
constexpr double undercut = 0.016;    // of a cushion, below its nose
constexpr double onCloth = 0.0003;

Vec3 raised(const Vec3 &point, double height)
{
    return {point.x(), point.y(), height};
}

Outline rectangle(const TableGeometry &table, double margin)
{
    return {{-margin, -margin, 0},
            {table.length + margin, -margin, 0},
            {table.length + margin, table.width + margin, 0},
            {-margin, table.width + margin, 0}};
}

class TableBuilder {
public:
    TableBuilder(const TableGeometry &table, TableKind kind)
        : m_table(table)
        , m_plan(table)
        , m_kind(kind)
        , m_cloth(clothColour(kind))
        , m_wood(kind == TableKind::Snooker ? QColor(88, 38, 26)
                 : kind == TableKind::Carom ? QColor(74, 48, 34)
                                            : QColor(100, 56, 32))
        , m_railTop(table.noseHeight + railAboveNose)
    {
    }

    TableMeshes build()
    {
        addBed();
        for (const TablePlan::Cushion &cushion : m_plan.cushions)
            addCushion(cushion);
        addLooseCushions();
        for (const Circle &pocket : m_table.pockets)
            addPocket(pocket);
        for (const TablePlan::Throat &throat : m_plan.throats)
            addLeather(throat);
        addRailTops();
        addBody();
        addLegs();
        addDiamonds();
        addMarkings();
        return std::move(m_meshes);
    }

private:
    void addBed()
    {
        std::vector<Outline> holes;
        for (const Circle &pocket : m_table.pockets)
            holes.push_back(circleOf(pocket.center, pocket.radius));
        m_meshes.cloth.addFace(rectangle(m_table, cushionDepth), holes,
                               [&](const Vec3 &point) { return Vertex{point, m_cloth}; });
    }

    void addCushion(const TablePlan::Cushion &cushion)
    {
        const double nose = m_table.noseHeight;
        const double shoulder = std::lerp(nose, m_railTop, 0.003 / cushionDepth); // on the slope that a ball meets
        const auto row = [&](double setback, double height, double light) {
            std::vector<Vertex> vertices;
            for (const Vec3 &point : cushion.nose) {
                // The jaws stand upright, and the top rises from the nose to meet the wood.
                const double back = std::clamp(cushion.depthOf(point) / cushionDepth, 0.0, 1.0);
                const double rise = height > nose ? back * (m_railTop - height) : 0;
                const Vec3 place = point + (1 - back) * setback * cushion.back;
                vertices.push_back(
                    {raised(place, height + rise), shaded(m_cloth, std::lerp(light, std::max(light, 0.62), back))});
            }
            return vertices;
        };
        const auto top = row(0.003, shoulder, 1.2);
        m_meshes.cloth.addSheet(
            {row(undercut, 0, 0.32), row(0.0015, nose - 0.004, 0.62), row(0, nose - 0.001, 0.95), top});

        auto rear = top;
        for (Vertex &vertex : rear) {
            vertex.position
                = raised(vertex.position + (cushionDepth - cushion.depthOf(vertex.position)) * cushion.back, m_railTop);
            vertex.colour = shaded(m_cloth, 0.94);
        }
        // With no jaws, two cushions meet in a mitre.
        if (cushion.nose.size() == 2) {
            const Vec3 along = (cushion.nose.back() - cushion.nose.front()).normalized();
            rear.front().position -= cushionDepth * along;
            rear.back().position += cushionDepth * along;
        }
        Outline outline;
        for (const Vertex &vertex : top)
            outline.push_back(vertex.position);
        outline.insert(outline.end(), {rear.back().position, rear.front().position});
        m_meshes.cloth.addFace(outline, {}, [&](const Vec3 &point) {
            const double back = std::clamp((cushion.depthOf(point) - 0.003) / (cushionDepth - 0.003), 0.0, 1.0);
            return Vertex{raised(point, std::lerp(shoulder, m_railTop, back)),
                          shaded(m_cloth, std::lerp(1.2, 0.88, back))};
        });
        addShadeUnder(cushion);
    }

    void addShadeUnder(const TablePlan::Cushion &cushion)
    {
        const Outline &nose = cushion.nose;
        std::vector<std::vector<Vertex>> rows;
        for (const auto &[out, darkness] :
             {std::pair(0.0, 0.7), {0.016, 0.5}, {0.026, 0.2}, {0.036, 0.06}, {0.05, 0.0}}) {
            auto &row = rows.emplace_back();
            for (std::size_t index = 0; index < nose.size(); ++index) {
                const Vec3 way = nose[std::min(index + 1, nose.size() - 1)] - nose[index > 0 ? index - 1 : 0];
                const double front = 1 - std::clamp(cushion.depthOf(nose[index]) / cushionDepth, 0.0, 1.0);
                const Vec3 foot = nose[index] + front * undercut * cushion.back;
                row.push_back({raised(foot + front * out * Vec3::UnitZ().cross(way.normalized()), onCloth),
                               QColor::fromRgbF(0, 0, 0, static_cast<float>(darkness * front))});
            }
        }
        m_meshes.marks.addSheet(rows);
    }

    void addLooseCushions()
    {
        const double nose = m_table.noseHeight;
        const QColor foot = shaded(m_cloth, 0.4);
        const QColor top = shaded(m_cloth, 1.2);
        for (const Line &wall : m_plan.walls) {
            const Vec3 side = 0.002 * (wall.to - wall.from).normalized().cross(Vec3::UnitZ());
            const auto row = [&](const Vec3 &offset, double height, const QColor &colour) {
                return std::vector<Vertex>{{raised(wall.from + offset, height), colour},
                                           {raised(wall.to + offset, height), colour}};
            };
            m_meshes.cloth.addSheet(
                {row(-side, 0, foot), row(-side, nose, top), row(side, nose, top), row(side, 0, foot)});
        }
        for (const Circle &post : m_plan.posts) {
            m_meshes.cloth.addTurned(post.center,
                                     std::vector<Vertex>{{{post.radius, 0, 0}, foot},
                                                         {{post.radius, 0, nose}, top},
                                                         {{0.9 * post.radius, 0, nose + 0.002}, top},
                                                         {{0, 0, nose + 0.002}, top}},
                                     32);
        }
    }

    void addPocket(const Circle &pocket)
    {
        const double radius = pocket.radius;
        // The cloth rolls over the edge of the slate, which ends where the liner begins.
        std::vector<std::vector<Vertex>> lip;
        for (const Vec3 &point : circleOf(pocket.center, radius)) {
            const double behind
                = std::max({-point.x(), -point.y(), point.x() - m_table.length, point.y() - m_table.width});
            const double bulge = std::clamp((cushionDepth - behind) / 0.02, -1.0, 1.0);
            const auto at = [&](double inward, double height, double light) {
                const Vec3 place = point + bulge * inward * (pocket.center - point) / radius;
                return Vertex{raised(place, height), shaded(m_cloth, bulge < 0 ? 0 : light)};
            };
            lip.push_back(
                {at(-0.0003, -0.0001, 1), at(0.003, -0.002, 0.8), at(0.004, -0.008, 0.5), at(0.004, -0.028, 0.1)});
        }
        m_meshes.cloth.addSheet(lip);
        m_meshes.solid.addTurned(pocket.center,
                                 std::vector<Vertex>{{{radius + 0.002, 0, -0.001}, QColor(16, 14, 13, 0)},
                                                     {{radius, 0, -pocketDepth}, QColor(0, 0, 0, 0)},
                                                     {{0, 0, -pocketDepth - 0.01}, QColor(0, 0, 0, 0)}},
                                 24);
    }

    /// The rim round the back of a pocket, and the liner below it.
    void addLeather(const TablePlan::Throat &throat)
    {
        const QColor leather = m_kind == TableKind::Snooker ? QColor(176, 140, 92, 30) : QColor(40, 36, 34, 30);
        const auto row = [&](double outward, double height, double light) {
            // Wider rows reach further round, so that the whole rim ends on the line of the cushions' backs.
            const double radius = throat.radius + outward;
            const double middle = (throat.from + throat.to) / 2;
            const bool isCorner = std::abs(std::sin(2 * middle)) > 0.5;
            const double toBack = isCorner ? 45 * degree : 0;
            const double half
                = toBack + std::acos(throat.radius * std::cos((throat.to - throat.from) / 2 - toBack) / radius);
            constexpr int steps = 36;
            std::vector<Vertex> vertices;
            for (int step = 0; step <= steps; ++step) {
                const double angle = middle + half * (2.0 * step / steps - 1);
                vertices.push_back({raised(throat.centre + radius * headingOf(angle), height),
                                    shaded(leather, light),
                                    {angle * 0.2, outward * 8}});
            }
            return vertices;
        };
        const double top = m_table.noseHeight + backAboveNose;
        const auto onTop
            = [&](double outward) { return row(outward, std::lerp(top, m_railTop, outward / backWidth), 1); };
        const auto onWall = [&](double height, double light) { return row(backDraft * (top - height), height, light); };
        const std::vector rim{row(backWidth, m_railTop - 0.0002, 0.6), onTop(0.018), onTop(0.01), onTop(0.002),
                              onWall(top - 0.002, 0.9)};
        std::vector whole = rim;
        whole.insert(whole.end(), {onWall(top - 0.016, 0.55), onWall(0, 0.25), onWall(-0.04, 0)});
        m_meshes.solid.addSheet(whole);
        closeEnds(rim, shaded(leather, 0.25));
    }

    /// Walls each end of a rim down to the cloth. It stands proud of the rail, so its ends would show hollow.
    void closeEnds(const std::vector<std::vector<Vertex>> &rim, const QColor &foot)
    {
        for (const std::size_t end : {std::size_t(0), rim.front().size() - 1}) {
            std::vector<std::vector<Vertex>> face;
            face.reserve(rim.size());
            for (const auto &arc : rim)
                face.push_back({arc[end], {raised(arc[end].position, 0), foot}});
            m_meshes.solid.addSheet(face);
        }
    }

    /// The outside of the rails, `inset` from their widest, counter-clockwise from the first corner's mitre.
    [[nodiscard]] Outline outerEdge(std::size_t side, double inset) const
    {
        const Outline centres = rectangle(m_table, railWidth - cornerRound);
        const double normal = (90.0 * static_cast<double>(side) - 90) * degree;
        Outline edge = arcOf(centres[side], cornerRound - inset, normal - 45 * degree, normal);
        const Outline end = arcOf(centres[(side + 1) % 4], cornerRound - inset, normal, normal + 45 * degree);
        edge.insert(edge.end(), end.begin(), end.end());
        return edge;
    }

    /// The grain runs along each side.
    [[nodiscard]] static QPointF grainAt(std::size_t side, const Vec3 &point)
    {
        const double offset = 0.37 * static_cast<double>(side);
        return {point[side % 2 == 0 ? 0 : 1] + offset, point[side % 2 == 0 ? 1 : 0] + point.z() + offset};
    }

    void addRailTops()
    {
        const Outline inner = rectangle(m_table, cushionDepth);
        std::vector<Outline> holes;
        for (const TablePlan::Throat &throat : m_plan.throats)
            holes.push_back(circleOf(throat.centre, throat.radius + 0.008));
        for (std::size_t side = 0; side < 4; ++side) {
            Outline outline = outerEdge(side, edgeRound);
            outline.insert(outline.end(), {inner[(side + 1) % 4], inner[side]});
            m_meshes.solid.addFace(outline, holes, [&](const Vec3 &point) {
                return Vertex{raised(point, m_railTop), m_wood, grainAt(side, point)};
            });
        }
    }

    void addBody()
    {
        struct Station {
            double inset;
            double height;
            double light;
        };
        const auto sweep = [&](std::initializer_list<Station> profile, const QColor &colour) {
            for (std::size_t side = 0; side < 4; ++side) {
                std::vector<std::vector<Vertex>> rows;
                for (const auto &[inset, height, light] : profile) {
                    auto &row = rows.emplace_back();
                    for (const Vec3 &point : outerEdge(side, inset))
                        row.push_back(
                            {raised(point, height), shaded(colour, light), grainAt(side, raised(point, height))});
                }
                m_meshes.solid.addSheet(rows);
            }
        };
        const double top = m_railTop;
        sweep({{edgeRound, top, 1},
               {0.012, top - 0.0004, 1},
               {0.005, top - 0.004, 1},
               {0.001, top - 0.011, 1},
               {0, top - 0.018, 1},
               {0, -0.004, 0.95},
               {0.003, -0.011, 0.8},
               {0.012, -0.014, 0.5}},
              m_wood);
        sweep({{0.012, -0.014, 0.35}, {0.014, -0.04, 0.85}, {0.022, -0.165, 0.95}}, m_wood);
        sweep({{0.022, -0.165, 0.9}, {0.018, -0.168, 1}, {0.018, -0.172, 0.7}, {0.022, -0.175, 0.5}},
              QColor(190, 150, 84, 0));
        sweep({{0.022, -0.175, 0.8}, {0.024, -0.2, 0.7}, {0.07, -0.205, 0.2}}, m_wood);
    }

    void addLegs()
    {
        const std::vector<std::pair<double, double>> shape
            = {{0.095, -0.2}, {0.095, -0.25}, {0.07, -0.27},       {0.075, -0.29}, {0.098, -0.34},
               {0.1, -0.39},  {0.085, -0.48}, {0.06, -0.62},       {0.052, -0.66}, {0.068, -0.68},
               {0.052, -0.7}, {0.066, -0.73}, {0.06, -tableHeight}};
        std::vector<Vertex> profile;
        for (const auto &[radius, height] : shape)
            profile.push_back({{radius, 0, height}, shaded(m_wood, height > -0.28 ? 0.4 : 0.72)});
        const int pairs = std::clamp(static_cast<int>(m_table.length / 1.15) + 1, 2, 12);
        for (int pair = 0; pair < pairs; ++pair) {
            for (const double y : {0.02, m_table.width - 0.02})
                m_meshes.solid.addTurned({std::lerp(0.12, m_table.length - 0.12, pair / (pairs - 1.0)), y, 0}, profile,
                                         20);
        }
    }

    void addDiamonds()
    {
        for (const Vec3 &centre : diamondsOf(m_table, m_kind)) {
            const bool isOnEnd = centre.x() < 0 || centre.x() > m_table.length;
            const Vec3 along = 0.0065 * Vec3::Unit(isOnEnd ? 1 : 0);
            const Vec3 out = 0.012 * Vec3::Unit(isOnEnd ? 0 : 1);
            m_meshes.solid.addFace(
                {centre - along, centre - out, centre + along, centre + out}, {},
                [&](const Vec3 &point) { return Vertex{raised(point, m_railTop + 0.0003), QColor(238, 230, 212, 0)}; });
        }
    }

    void addMarkings()
    {
        const Vec3 lift(0, 0, onCloth);
        const auto addSpot = [&](const Vec3 &point) {
            m_meshes.marks.addRibbon(circleOf(point + lift, 0.0025), QColor(255, 255, 255, 130), 0.005);
        };
        const auto addLineAcross = [&](double x, int alpha) {
            m_meshes.marks.addRibbon({{x, 0, onCloth}, {x, m_table.width, onCloth}}, QColor(255, 255, 255, alpha),
                                     0.003);
        };
        if (m_kind == TableKind::Snooker) {
            addLineAcross(baulkSpot(m_table).x(), 120);
            m_meshes.marks.addRibbon(arcOf(baulkSpot(m_table) + lift, radiusOfD(m_table), 90 * degree, 270 * degree),
                                     QColor(255, 255, 255, 120), 0.003);
            for (int value = 2; value <= 7; ++value)
                addSpot(colourSpot(m_table, value));
            return;
        }
        addSpot(headSpot(m_table));
        addSpot(footSpot(m_table));
        if (m_kind == TableKind::Pool) {
            addLineAcross(headSpot(m_table).x(), 50);
            return;
        }
        addSpot(centreSpot(m_table));
        for (const double side : {-caromSideSpot, caromSideSpot})
            addSpot(headSpot(m_table) + Vec3(0, side, 0));
    }

    const TableGeometry &m_table;
    TablePlan m_plan;
    TableKind m_kind;
    QColor m_cloth;
    QColor m_wood;
    double m_railTop;
    TableMeshes m_meshes;
};

} // namespace

QColor clothColour(TableKind kind)
{
    if (kind == TableKind::Carom)
        return {36, 104, 172};
    return kind == TableKind::Snooker ? QColor(40, 132, 54) : QColor(22, 130, 86);
}

QColor shaded(const QColor &colour, double light)
{
    const auto scaled = [&](int channel) { return std::min(255, static_cast<int>(channel * light)); };
    return {scaled(colour.red()), scaled(colour.green()), scaled(colour.blue()), colour.alpha()};
}

TableMeshes buildTable(const TableGeometry &geometry, TableKind kind)
{
    return TableBuilder(geometry, kind).build();
}

} // namespace baize::ui
