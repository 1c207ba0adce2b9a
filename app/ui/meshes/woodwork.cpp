#include "woodwork.h"

#include "lighting.h"
#include "table/angles.h"
#include "table/table_marks.h"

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
        for (const TablePlan::Throat &throat : TablePlan(table).throats)
            m_holes.push_back(circleOf(throat.centre, throat.radius + 0.008));
    }

    MeshBuilder build()
    {
        const TablePlan plan(m_table);
        if (m_kind == TableKind::Snooker && plan.throats.size() == plan.cushions.size() && !plan.throats.empty()) {
            for (const TablePlan::Cushion &cushion : plan.cushions)
                addSnookerRail(cushion);
            addFrame();
        } else {
            addRailTops();
            addMoulding(railEdge(), m_wood);
            addDiamonds();
            addApron();
        }
        if (m_kind == TableKind::Pool || m_kind == TableKind::English)
            addCornerCaps();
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

    /// Balls meet a flat top. To the eye it is crowned, which draws a lamp's reflection out into a streak.
    [[nodiscard]] double crownAt(const Vec3 &point) const
    {
        return crown * (2 * (beyondBed(m_table, point) - cushionDepth) / (railWidth - edgeRound - cushionDepth) - 1);
    }

    /// From the top down.
    void addMoulding(const std::vector<Station> &profile, const Paint &paint)
    {
        for (std::size_t side = 0; side < 4; ++side) {
            std::vector<std::vector<Vertex>> rows;
            for (const auto &[inset, height, light, bend] : profile) {
                auto &row = rows.emplace_back();
                for (const Vec3 &point : outerEdge(side, inset)) {
                    const Vec3 place = raised(point, height);
                    row.push_back(
                        {place, paint.sheltered(light * light, light), grainAt(side, place), bend * outwardAt(place)});
                }
            }
            m_mesh.addSheet(rows);
        }
    }

    void addRailTops()
    {
        constexpr double joint = 0.0012; // m: the dark line where the cloth is tucked in

        const Outline inner = rectangle(cushionDepth);
        const Outline pastJoint = rectangle(cushionDepth + joint);
        for (std::size_t side = 0; side < 4; ++side) {
            const auto addBoard = [&](Outline outline, const Outline &within, const Paint &paint) {
                const Outline back = divided({within[(side + 1) % 4], within[side]}, woodPiece);
                outline.insert(outline.end(), back.begin(), back.end());
                m_mesh.addFace(outline, m_holes, [&](const Vec3 &point) {
                    const Vec3 place = raised(point, m_top);
                    return Vertex{place, paint, grainAt(side, place), crownAt(place) * outwardAt(place)};
                });
            };
            addBoard(outerEdge(side, edgeRound), pastJoint, m_wood);
            addBoard(divided({pastJoint[side], pastJoint[(side + 1) % 4]}, woodPiece), inner, QColor(14, 12, 10));
        }
    }

    /// From the top of a rail down its outside.
    [[nodiscard]] std::vector<Station> railEdge() const
    {
        return {{edgeRound, m_top, 1, crown / 2},
                {0.017, m_top - 0.001},
                {0.009, m_top - 0.0045},
                {0.003, m_top - 0.011},
                {0, m_top - 0.021},
                {0, -0.004},
                {0.003, -0.011, 0.8},
                {0.012, -0.015, 0.3}};
    }

    /// The castings that join the rails at each corner.
    void addCornerCaps()
    {
        constexpr double proud = 0.0006; // m
        constexpr double reach = 0.035;  // past the corner of the playing surface

        const Paint metal(QColor(150, 146, 140), Finish::Metal);
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const double angle = (90.0 * static_cast<double>(corner) + 180) * degree;
            const Vec3 before = headingOf(angle);
            const Vec3 after = headingOf(angle + 90 * degree);
            const Vec3 origin = rectangle(0)[corner];
            const auto edgeAt = [&](double inset) {
                const double out = railWidth - inset + proud;
                Outline edge = arcOf(rectangle(railWidth - cornerRound)[corner], cornerRound - inset + proud, angle,
                                     angle + 90 * degree);
                edge.insert(edge.begin(), origin + out * before - reach * after);
                edge.emplace_back(origin + out * after - reach * before);
                return edge;
            };
            const auto vertexAt = [&](const Vec3 &point, const Station &station) {
                return Vertex{raised(point, station.height + proud),
                              metal.sheltered(station.light, station.light),
                              {point.x() + station.height, point.y() + station.height},
                              station.bend * outwardAt(point)};
            };
            std::vector<std::vector<Vertex>> rows;
            for (const Station &station : railEdge()) {
                auto &row = rows.emplace_back();
                for (const Vec3 &point : edgeAt(station.inset))
                    row.push_back(vertexAt(point, station));
            }
            m_mesh.addSheet(rows);
            Outline top = edgeAt(edgeRound);
            top.insert(top.end(),
                       {origin + cushionDepth * after - reach * before, origin + cushionDepth * (before + after),
                        origin + cushionDepth * before - reach * after});
            m_mesh.addFace(top, m_holes,
                           [&](const Vec3 &point) { return vertexAt(point, {0, m_top, 1, crownAt(point)}); });
            // The joint shows as a dark line, and a screw holds each end.
            for (const auto &[out, along] : {std::pair(before, after), {after, before}}) {
                Outline joint{raised(origin + cushionDepth * out - reach * along, m_top)};
                for (const Station &station : railEdge())
                    joint.push_back(raised(origin + (railWidth - station.inset) * out - reach * along, station.height));
                m_mesh.addTube(joint, 1.4 * proud, QColor(12, 11, 10), 4);
                m_mesh.addTurned(raised(origin + 0.112 * out - 0.012 * along, m_top + proud),
                                 {{0.0045, 0}, {0.003, 0.0009}, {0, 0.0013}}, metal.toned(0.7), 10);
            }
        }
    }

    /// Snooker's rails stop short at each pocket, and only its leather-covered plate joins them.
    void addSnookerRail(const TablePlan::Cushion &cushion)
    {
        constexpr double inner = railWidth - cushionDepth;
        constexpr double pastJaw = 0.002; // m

        std::vector<Station> profile = railEdge();
        profile.insert(profile.begin(), {inner, m_top, 1, -crown});
        profile.insert(profile.end(),
                       {{0.014, -0.038, 0.8}, {0.018, -0.042, 0.6}, {0.03, -0.043, 0.2}, {inner, -0.043, 0.1}});
        const Vec3 along = Vec3::UnitZ().cross(cushion.back);
        const Vec3 start = cushion.nose.front() + (railWidth - cushion.depthOf(cushion.nose.front())) * cushion.back
                           + pastJaw * along;
        const double length = (cushion.nose.back() - start).dot(along) - pastJaw;
        m_mesh.addSheet(profile, stepsOf(0, length, woodPiece), [&](const Station &station, double way) {
            return Vertex{raised(start + way * along - station.inset * cushion.back, station.height),
                          m_wood.sheltered(station.light * station.light, station.light),
                          {way + start.x(), station.inset + station.height + start.y()},
                          station.bend * cushion.back};
        });

        // Each end is made lying flat, and then stood up to face its pocket.
        for (const double facing : {-1.0, 1.0}) {
            Outline outline;
            for (const Station &station : profile)
                outline.emplace_back(-facing * station.inset, -station.height, 0);
            MeshBuilder end;
            end.addFace(outline, {}, [&](const Vec3 &point) {
                return Vertex{point, m_wood.toned(0.75), {6 * point.x(), point.y()}};
            });
            Eigen::Affine3d place(Eigen::Translation3d(start + (facing > 0 ? length : 0) * along));
            place.linear() << facing * cushion.back, -Vec3::UnitZ(), facing * along;
            end.transform(place.cast<float>());
            m_mesh.add(end);
        }
    }

    void addApron()
    {
        addMoulding({{0.012, -0.015, 0.15}, {0.013, -0.045, 0.8}, {0.02, -0.168}}, m_wood);
        addMoulding({{0.02, -0.168, 0.6}, {0.017, -0.17}, {0.017, -0.173}, {0.02, -0.175, 0.5}}, brass());
        addMoulding({{0.02, -0.175, 0.4},
                     {0.014, -0.181},
                     {0.012, -0.191},
                     {0.016, -0.203, 0.8},
                     {0.03, underside, 0.3},
                     {0.3, underside, 0.1}},
                    m_wood);
    }

    /// A snooker table's frame stands well back under the slate, so that the nets hang free.
    void addFrame()
    {
        constexpr double frame = railWidth + 0.035;

        addMoulding({{frame, -0.01, 0.05},
                     {frame, -0.12, 0.3},
                     {frame, -0.225, 0.8},
                     {frame - 0.01, -0.24, 0.5},
                     {frame - 0.01, -0.25, 0.6},
                     {frame + 0.1, -0.255, 0.1}},
                    m_wood);
    }

    void addTurnedLeg(const Vec3 &place)
    {
        constexpr double floor = -tableHeight;

        MeshBuilder leg;
        const double top = m_kind == TableKind::Snooker ? -0.02 : underside;
        leg.addBlock(place + Vec3(-0.1, -0.1, -0.29), place + Vec3(0.1, 0.1, top), m_wood, 0.006);
        leg.addTurned(place, {{0.05, floor}, {0.062, floor + 0.002}, {0.064, floor + 0.018}, {0.05, floor + 0.022}},
                      brass(), 20);
        leg.addTurned(place, {{0.05, floor + 0.022}, {0.068, -0.722}, {0.072, -0.706}, {0.064, -0.69},  {0.05, -0.682},
                              {0.052, -0.672},       {0.064, -0.664}, {0.064, -0.654}, {0.054, -0.646}, {0.064, -0.58},
                              {0.084, -0.5},         {0.099, -0.44},  {0.102, -0.405}, {0.094, -0.372}, {0.072, -0.348},
                              {0.062, -0.336},       {0.066, -0.324}, {0.084, -0.314}, {0.086, -0.3},   {0.076, -0.29}},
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
                const Outline shape = m_kind == TableKind::Carom
                                          ? circleOf(centre, size * 0.0055)
                                          : Outline{centre - along, centre - out, centre + along, centre + out};
                m_mesh.addFace(shape, {}, [&](const Vec3 &point) {
                    return Vertex{raised(point, m_top + lift),
                                  {colour, Finish::Pearl},
                                  {point.x(), point.y()},
                                  crownAt(point) * outwardAt(point)};
                });
            };
            addInlay(1.06, 0.00008, shaded(m_wood.colour, 0.5));
            addInlay(1, 0.00016, QColor(214, 208, 194));
        }
    }

    const TableGeometry &m_table;
    TableKind m_kind;
    Paint m_wood;
    double m_top;
    std::vector<Outline> m_holes; ///< in the rails, for the pockets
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
    const double inset = isSnooker ? 0.118 : -0.01;
    const double longestSpan = isSnooker ? 1.2 : 2.8; // m
    Outline legs;
    for (const double x : stepsOf(0.118, table.length - 0.118, longestSpan))
        legs.insert(legs.end(), {{x, inset, 0}, {x, table.width - inset, 0}});
    return legs;
}

} // namespace baize::ui
