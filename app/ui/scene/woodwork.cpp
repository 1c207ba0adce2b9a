#include "woodwork.h"

#include "game/angles.h"
#include "game/table_marks.h"
#include "lighting.h"

namespace baize::ui {
namespace {

constexpr double edgeRound = 0.026;   // m: of the rail's outer edge
constexpr double cornerRound = 0.085; // of the table's corners, in plan
constexpr double crown = 0.2;         // the slope that a rail's top seems to have at each edge
constexpr double woodPiece = 0.2;
constexpr double underside = -0.21;

class Joiner {
public:
    Joiner(const TableGeometry &table, TableKind kind, const QColor &colour)
        : m_table(table)
        , m_kind(kind)
        , m_wood(colour, Finish::Varnish)
        , m_top(table.noseHeight + railAboveNose)
    {
    }

    MeshBuilder build()
    {
        addRailTops();
        addDiamonds();
        addRailEdges();
        addChalk();
        if (m_kind == TableKind::Snooker)
            addFrame();
        else
            addApron();
        for (const Vec3 &place : legsOf(m_table, m_kind)) {
            if (m_kind == TableKind::Carom)
                addSquareLeg(place);
            else
                addTurnedLeg(place);
        }
        return std::move(m_mesh);
    }

private:
    /// A line of a moulding that runs all round the table.
    struct Station {
        double inset; ///< from the widest part of the rails
        double height;
        double light = 1;
        double bend = 0; ///< outward
    };

    [[nodiscard]] Outline rectangle(double margin) const
    {
        return {{-margin, -margin, 0},
                {m_table.length + margin, -margin, 0},
                {m_table.length + margin, m_table.width + margin, 0},
                {-margin, m_table.width + margin, 0}};
    }

    /// One side of the table, counter-clockwise from the mitre of its first corner.
    [[nodiscard]] Outline outerEdge(std::size_t side, double inset) const
    {
        const double radius = std::max(cornerRound - inset, 0.006);
        const Outline centres = rectangle(railWidth - inset - radius);
        const double normal = (90.0 * static_cast<double>(side) - 90) * degree;
        const Outline start = arcOf(centres[side], radius, normal - 45 * degree, normal);
        const Outline end = arcOf(centres[(side + 1) % 4], radius, normal, normal + 45 * degree);
        Outline edge(start.begin(), start.end() - 1);
        for (const double share : stepsOf(0, 1, woodPiece / (side % 2 == 0 ? m_table.length : m_table.width)))
            edge.emplace_back(start.back() + share * (end.front() - start.back()));
        edge.insert(edge.end(), end.begin() + 1, end.end());
        return edge;
    }

    /// The grain runs along each side, and each is cut from another part of the plank.
    [[nodiscard]] static QPointF grainAt(std::size_t side, const Vec3 &point)
    {
        const double offset = 0.37 * static_cast<double>(side);
        const double drop = side == 0 || side == 3 ? point.z() : -point.z();
        return {point[side % 2 == 0 ? 0 : 1] + offset, point[side % 2 == 0 ? 1 : 0] + drop + offset};
    }

    [[nodiscard]] Vec3 outwardAt(const Vec3 &point) const
    {
        return (flat(point) - flat(point).cwiseMax(0).cwiseMin(Vec3(m_table.length, m_table.width, 0))).normalized();
    }

    /// From the top down.
    void addMoulding(std::initializer_list<Station> profile, const Paint &paint)
    {
        for (std::size_t side = 0; side < 4; ++side) {
            std::vector<std::vector<Vertex>> rows;
            for (const auto &[inset, height, light, bend] : profile) {
                auto &row = rows.emplace_back();
                for (const Vec3 &point : outerEdge(side, inset)) {
                    const Vec3 place = raised(point, height);
                    row.push_back({place, paint.sheltered(light * light, light), grainAt(side, place), bend * outwardAt(place)});
                }
            }
            m_mesh.addSheet(rows);
        }
    }

    void addRailTops()
    {
        constexpr double joint = 0.0012; // m: the dark line where the cloth is tucked in

        std::vector<Outline> holes;
        for (const TablePlan::Throat &throat : TablePlan(m_table).throats)
            holes.push_back(circleOf(throat.centre, throat.radius + 0.008));
        const Outline inner = rectangle(cushionDepth);
        const Outline pastJoint = rectangle(cushionDepth + joint);
        for (std::size_t side = 0; side < 4; ++side) {
            const auto addBoard = [&](Outline outline, const Outline &within, const Paint &paint) {
                const Outline back = divided({within[(side + 1) % 4], within[side]}, woodPiece);
                outline.insert(outline.end(), back.begin(), back.end());
                m_mesh.addFace(outline, holes, [&](const Vec3 &point) {
                    // Balls meet a flat top. To the eye it is crowned, which draws a lamp's reflection out into a streak.
                    const double across = (beyondBed(m_table, point) - cushionDepth) / (railWidth - edgeRound - cushionDepth);
                    const Vec3 place = raised(point, m_top);
                    return Vertex{place, paint, grainAt(side, place), crown * (2 * across - 1) * outwardAt(place)};
                });
            };
            addBoard(outerEdge(side, edgeRound), pastJoint, m_wood);
            addBoard(divided({pastJoint[side], pastJoint[(side + 1) % 4]}, woodPiece), inner, QColor(14, 12, 10));
        }
    }

    void addRailEdges()
    {
        addMoulding({{edgeRound, m_top, 1, crown / 2}, {0.017, m_top - 0.001}, {0.009, m_top - 0.0045},
                     {0.003, m_top - 0.011}, {0, m_top - 0.021}, {0, -0.004}, {0.003, -0.011, 0.8}, {0.012, -0.015, 0.3}},
                    m_wood);
    }

    /// Left on the far rail, where it hides no diamond.
    void addChalk()
    {
        constexpr double half = 0.0115; // m

        MeshBuilder cube;
        cube.addBlock({-half, -half, 0}, {half, half, 1.6 * half}, {QColor(150, 116, 44), Finish::Maple}, 0.0006);
        cube.addBlock(Vec3(-0.96, -0.96, 1) * half, Vec3(0.96, 0.96, 1.95) * half, {QColor(44, 104, 150), Finish::Fabric}, 0.0015);
        cube.addTurned({0, 0, 1.96 * half}, {{0.62 * half, 0}, {0, 0}}, QColor(32, 80, 120), 12);
        const Vec3 place(0.81 * m_table.length, m_table.width + 0.122, m_top);
        cube.transform((Eigen::Translation3d(place) * Eigen::AngleAxisd(24 * degree, Vec3::UnitZ())).cast<float>());
        cube.shelter([this](const Vec3 &point) { return std::min(1.0, 0.3 + 60 * (point.z() - m_top)); });
        m_mesh.add(cube);
    }

    void addApron()
    {
        addMoulding({{0.012, -0.015, 0.15}, {0.013, -0.045, 0.8}, {0.02, -0.168}}, m_wood);
        addMoulding({{0.02, -0.168, 0.6}, {0.017, -0.17}, {0.017, -0.173}, {0.02, -0.175, 0.5}}, brass());
        addMoulding({{0.02, -0.175, 0.4}, {0.014, -0.181}, {0.012, -0.191}, {0.016, -0.203, 0.8}, {0.03, underside, 0.3},
                     {0.3, underside, 0.1}},
                    m_wood);
    }

    /// A snooker table's frame stands well back under the slate, so that the nets hang free.
    void addFrame()
    {
        constexpr double frame = railWidth + 0.035;

        addMoulding({{0.012, -0.015, 0.2}, {0.014, -0.038, 0.8}, {0.018, -0.042, 0.6}, {0.03, -0.043, 0.2}}, m_wood);
        addMoulding({{frame, -0.01, 0.05}, {frame, -0.12, 0.3}, {frame, -0.225, 0.8}, {frame - 0.01, -0.235},
                     {frame - 0.01, -0.25}, {frame + 0.1, -0.255, 0.1}},
                    m_wood);
    }

    void addTurnedLeg(const Vec3 &place)
    {
        constexpr double floor = -tableHeight;

        MeshBuilder leg;
        const double top = m_kind == TableKind::Snooker ? -0.02 : underside;
        leg.addBlock(place + Vec3(-0.092, -0.092, -0.29), place + Vec3(0.092, 0.092, top), m_wood, 0.006);
        leg.addTurned(place, {{0.05, floor}, {0.062, floor + 0.002}, {0.064, floor + 0.018}, {0.05, floor + 0.022}}, brass(), 20);
        leg.addTurned(place,
                      {{0.05, floor + 0.022}, {0.068, -0.722}, {0.072, -0.706}, {0.064, -0.69}, {0.05, -0.682},
                       {0.052, -0.672}, {0.064, -0.664}, {0.064, -0.654}, {0.054, -0.646}, {0.064, -0.58},
                       {0.084, -0.5}, {0.099, -0.44}, {0.102, -0.405}, {0.094, -0.372}, {0.072, -0.348},
                       {0.062, -0.336}, {0.066, -0.324}, {0.084, -0.314}, {0.086, -0.3}, {0.076, -0.29}},
                      m_wood, 20);
        addLeg(leg);
    }

    void addSquareLeg(const Vec3 &place)
    {
        MeshBuilder leg;
        leg.addBlock(place + Vec3(-0.1, -0.1, 0.03 - tableHeight), place + Vec3(0.1, 0.1, underside), m_wood, 0.012);
        leg.addBlock(place + Vec3(-0.11, -0.11, -tableHeight), place + Vec3(0.11, 0.11, 0.035 - tableHeight), brass());
        addLeg(leg);
    }

    void addLeg(MeshBuilder &leg)
    {
        leg.shelter([](const Vec3 &point) { return std::clamp(0.4 - 3 * (point.z() - underside), 0.25, 1.0); });
        m_mesh.add(leg);
    }

    /// Mother-of-pearl, let into the rail with a line of dark glue.
    void addDiamonds()
    {
        for (const Vec3 &centre : diamondsOf(m_table, m_kind)) {
            const bool isOnEnd = centre.x() < 0 || centre.x() > m_table.length;
            const auto addInlay = [&](double size, double lift, const QColor &colour) {
                const Vec3 along = size * 0.0062 * Vec3::Unit(isOnEnd ? 1 : 0);
                const Vec3 out = size * 0.0115 * Vec3::Unit(isOnEnd ? 0 : 1);
                const Outline shape = m_kind == TableKind::Carom ? circleOf(centre, size * 0.0055)
                                                                 : Outline{centre - along, centre - out, centre + along, centre + out};
                m_mesh.addFace(shape, {}, [&](const Vec3 &point) {
                    return Vertex{raised(point, m_top + lift), {colour, Finish::Maple}, {9 * point.x(), point.y()}};
                });
            };
            addInlay(1.14, 0.0002, QColor(24, 18, 14));
            addInlay(1, 0.0004, QColor(206, 202, 190));
        }
    }

    const TableGeometry &m_table;
    TableKind m_kind;
    Paint m_wood;
    double m_top;
    MeshBuilder m_mesh;
};

} // namespace

MeshBuilder buildWoodwork(const TableGeometry &table, TableKind kind, const QColor &colour)
{
    return Joiner(table, kind, colour).build();
}

Outline legsOf(const TableGeometry &table, TableKind kind)
{
    const bool isSnooker = kind == TableKind::Snooker;
    const double inset = isSnooker ? 0.12 : -0.01;
    const double longestSpan = isSnooker ? 1.2 : 2.8; // m
    Outline legs;
    for (const double x : stepsOf(0.12, table.length - 0.12, longestSpan))
        legs.insert(legs.end(), {{x, inset, 0}, {x, table.width - inset, 0}});
    return legs;
}

} // namespace baize::ui
