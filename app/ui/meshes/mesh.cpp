#include "mesh.h"

#include "table/angles.h"

#include <QQuaternion>

#include <GL/glu.h>

#include <deque>

namespace baize::ui {
namespace {

/// GLU's tessellator, which also does the subtraction: outlines that run clockwise count against the others.
class Tessellation {
public:
    void add(Outline outline, bool isHole)
    {
        double area = 0;
        for (std::size_t index = 0; index < outline.size(); ++index)
            area += outline[index].cross(outline[(index + 1) % outline.size()]).z();
        if ((area < 0) != isHole)
            std::ranges::reverse(outline);
        m_outlines.push_back(std::move(outline));
    }

    /// Three corners for each triangle.
    Outline triangles()
    {
        using Callback = void (*)();
        const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> owner(gluNewTess(), gluDeleteTess);
        GLUtesselator *tessellator = owner.get();
        gluTessCallback(tessellator, GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(&onCorner));
        gluTessCallback(tessellator, GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(&onCrossing));
        // Asking for edge flags is how one asks for plain triangles, with no fans or strips.
        gluTessCallback(tessellator, GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(&onEdgeFlag));
        gluTessProperty(tessellator, GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_POSITIVE);
        gluTessNormal(tessellator, 0, 0, 1);
        gluTessBeginPolygon(tessellator, this);
        for (Outline &outline : m_outlines) {
            gluTessBeginContour(tessellator);
            for (Vec3 &point : outline) {
                point.z() = 0;
                gluTessVertex(tessellator, point.data(), &point);
            }
            gluTessEndContour(tessellator);
        }
        gluTessEndPolygon(tessellator);
        return m_corners;
    }

private:
    static void onEdgeFlag(GLboolean) {}
    static void onCorner(const Vec3 *point, Tessellation *self) { self->m_corners.push_back(*point); }
    static void onCrossing(const double *place, void *, void *, Vec3 **made, Tessellation *self)
    {
        *made = &self->m_crossings.emplace_back(place[0], place[1], 0);
    }

    std::vector<Outline> m_outlines;
    std::deque<Vec3> m_crossings;
    Outline m_corners;
};

} // namespace

QQuaternion toScene(const Eigen::Matrix3d &rotation)
{
    const Eigen::Quaternionf turn(rotation.cast<float>());
    return {turn.w(), turn.x(), turn.y(), turn.z()};
}

Outline circleOf(const Vec3 &centre, double radius)
{
    return arcOf(centre, radius, 0, 360 * degree);
}

std::vector<double> stepsOf(double from, double to, double widest)
{
    constexpr double most = 72;

    const auto count = static_cast<int>(std::clamp(std::ceil(std::abs(to - from) / widest - 1e-9), 1.0, most));
    std::vector<double> steps;
    for (int step = 0; step <= count; ++step)
        steps.push_back(std::lerp(from, to, static_cast<double>(step) / count));
    return steps;
}

Outline divided(const Outline &outline, double widest)
{
    Outline points{outline.front()};
    for (const Vec3 &next : std::span(outline).subspan(1)) {
        const Vec3 from = points.back();
        const std::vector<double> shares = stepsOf(0, 1, widest / (next - from).norm());
        for (const double share : std::span(shares).subspan(1))
            points.emplace_back(from + share * (next - from));
    }
    return points;
}

void MeshBuilder::append(const Vertex &vertex, const Vec3 &normal)
{
    const QColor &colour = vertex.paint.colour;
    const Vec3 unit = normal.squaredNorm() > 1e-24 ? normal.normalized() : Vec3::UnitZ();
    m_vertices.push_back({vertex.position.cast<float>(),
                          (unit + vertex.bend).normalized().cast<float>(),
                          {static_cast<float>(vertex.uv.x()), static_cast<float>(vertex.uv.y())},
                          {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()},
                          static_cast<float>(vertex.paint.finish),
                          vertex.paint.exposure});
}

void MeshBuilder::addSheet(const std::vector<std::vector<Vertex>> &rows)
{
    const std::size_t columns = rows.empty() ? 0 : rows.front().size();
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    const auto at = [&](std::size_t row, std::size_t column) -> const Vec3 & { return rows[row][column].position; };
    // The mean of the two neighbouring directions, each weighted by its length, so that long faces stay flat.
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Vec3 down = at(std::min(row + 1, rows.size() - 1), column) - at(row > 0 ? row - 1 : 0, column);
            // A row that closes on itself has no seam.
            const bool isRing = columns > 2 && at(row, 0).isApprox(at(row, columns - 1), 1e-9);
            const std::size_t next = column + 1 < columns ? column + 1 : isRing ? 1 : column;
            const Vec3 along = at(row, next) - at(row, column > 0 ? column - 1 : isRing ? columns - 2 : 0);
            append(rows[row][column], down.cross(along));
            if (row > 0 && column > 0) {
                const auto here = first + static_cast<std::uint32_t>(row * columns + column);
                const auto above = here - static_cast<std::uint32_t>(columns);
                m_indices.insert(m_indices.end(), {above - 1, here - 1, here, above - 1, here, above});
            }
        }
    }
}

void MeshBuilder::addFace(const Outline &outline, std::span<const Outline> holes,
                          const std::function<Vertex(const Vec3 &)> &vertexAt)
{
    Tessellation tessellation;
    tessellation.add(outline, false);
    for (const Outline &hole : holes)
        tessellation.add(hole, true);
    for (const Vec3 &corner : tessellation.triangles()) {
        m_indices.push_back(static_cast<std::uint32_t>(m_vertices.size()));
        append(vertexAt(corner), Vec3::UnitZ());
    }
}

void MeshBuilder::addBlock(const Vec3 &low, const Vec3 &high, const Paint &paint, double radius)
{
    constexpr double smallestRound = 0.012; // m: an edge that is any sharper is only chamfered

    const Vec3 size = high - low;
    radius = std::min(radius, size.minCoeff() / 2);
    const std::vector<double> quarter = stepsOf(0, 90 * degree, (radius < smallestRound ? 90 : 45) * degree);
    const Vec3 core = size / 2 - Vec3::Constant(radius);

    // An eighth of a sphere at each corner. The first and last rows close the bottom and the top.
    struct Bearing {
        double angle;
        Vec3 side;
    };
    std::vector<Bearing> around;
    for (int corner = 0; corner < 4; ++corner) {
        for (const double angle : quarter)
            around.push_back({-corner * 90 * degree - angle, headingOf((-corner - 0.5) * 90 * degree).cwiseSign()});
    }
    around.push_back(around.front());
    std::vector<Bearing> upward{{-90 * degree, {0, 0, -1}}};
    for (const double half : {-1.0, 1.0}) {
        for (const double angle : quarter)
            upward.push_back({angle + (half - 1) * 45 * degree, {1, 1, half}});
    }
    upward.push_back({90 * degree, {0, 0, 1}});

    Eigen::Index longest = 0;
    size.maxCoeff(&longest);
    addSheet(upward, around, [&](const Bearing &up, const Bearing &round) {
        const Vec3 out = raised(std::cos(up.angle) * headingOf(round.angle), std::sin(up.angle));
        const Vec3 point
            = (low + high) / 2 + core.cwiseProduct(up.side).cwiseProduct(raised(round.side, 1)) + radius * out;
        return Vertex{point, paint, {point[longest] + low.sum(), point.sum() - point[longest]}};
    });
}

void MeshBuilder::addTurned(const Vec3 &centre, std::span<const Vertex> profile, int sides)
{
    const double girth = std::ranges::max(profile, {}, [](const Vertex &at) { return at.position.x(); }).position.x();
    addSheet(profile, stepsOf(360 * degree, 0, 360 * degree / sides), [&](const Vertex &at, double angle) {
        const Vec3 &point = at.position;
        return Vertex{centre + raised(point.x() * headingOf(angle), point.z()),
                      at.paint,
                      {point.z() + point.x() + centre.x(), angle * girth}};
    });
}

void MeshBuilder::addTurned(const Vec3 &centre, Profile profile, const Paint &paint, int sides)
{
    std::vector<Vertex> vertices;
    for (const auto &[radius, height] : profile)
        vertices.push_back({{radius, 0, height}, paint});
    addTurned(centre, vertices, sides);
}

void MeshBuilder::addTube(const Outline &path, double radius, const Paint &paint, int sides)
{
    Vec3 side = (path[1] - path[0]).unitOrthogonal();
    std::vector<std::vector<Vertex>> rows;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec3 way = (path[std::min(index + 1, path.size() - 1)] - path[index > 0 ? index - 1 : 0]).normalized();
        side = (side - side.dot(way) * way).normalized();
        auto &row = rows.emplace_back();
        for (const double angle : stepsOf(360 * degree, 0, 360 * degree / sides))
            row.push_back({path[index] + radius * (Eigen::AngleAxisd(angle, way) * side), paint});
    }
    addSheet(rows);
}

void MeshBuilder::addShade(const Vec3 &low, const Vec3 &high, double blur, double darkness)
{
    using Stop = std::pair<double, double>; // a coordinate, and how much of the shade is there
    const auto stopsOf = [&](int axis) {
        const double half = (high[axis] - low[axis]) / 2;
        std::vector<Stop> stops{{low[axis] - blur, 0},
                                {low[axis] - 0.45 * blur, 0.14},
                                {low[axis] + std::min(0.45 * blur, 0.6 * half), 0.86},
                                {low[axis] + std::min(blur, half), 1}};
        for (const std::size_t index : {3U, 2U, 1U, 0U})
            stops.emplace_back(low[axis] + high[axis] - stops[index].first, double(stops[index].second));
        return stops;
    };
    addSheet(stopsOf(0), stopsOf(1), [&](const Stop &x, const Stop &y) {
        return Vertex{{x.first, y.first, 0},
                      QColor::fromRgbF(0, 0, 0, static_cast<float>(darkness * x.second * y.second))};
    });
}

void MeshBuilder::addRibbon(std::span<const Vertex> path, double width, double blur)
{
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec3 &point = path[index].position;
        const Vec3 before = flat(point - path[index > 0 ? index - 1 : 0].position).normalized();
        const Vec3 after = flat(path[std::min(index + 1, path.size() - 1)].position - point).normalized();
        const Vec3 side = width / 2 * (before + after).normalized().cross(Vec3::UnitZ());
        const auto left = static_cast<std::uint32_t>(m_vertices.size());
        for (const double sign : {-1.0, 1.0})
            append({point + sign * side, path[index].paint, {sign, blur}}, sign * side);
        if (index > 0)
            m_indices.insert(m_indices.end(), {left - 2, left, left + 1, left - 2, left + 1, left - 1});
    }
}

void MeshBuilder::addRibbon(const Outline &path, const QColor &colour, double width, double blur)
{
    std::vector<Vertex> vertices;
    for (const Vec3 &point : path)
        vertices.push_back({point, colour});
    addRibbon(vertices, width, blur);
}

void MeshBuilder::transform(const Eigen::Affine3f &transform)
{
    for (Packed &vertex : m_vertices) {
        vertex.position = transform * vertex.position;
        vertex.normal = transform.linear() * vertex.normal;
    }
}

void MeshBuilder::add(const MeshBuilder &other)
{
    for (const std::uint32_t index : other.m_indices)
        m_indices.push_back(index + static_cast<std::uint32_t>(m_vertices.size()));
    m_vertices.insert(m_vertices.end(), other.m_vertices.begin(), other.m_vertices.end());
}

void MeshBuilder::shelter(const std::function<double(const Vec3 &)> &openness)
{
    for (Packed &vertex : m_vertices) {
        if (vertex.finish != static_cast<float>(Finish::Glow)) {
            const auto share = static_cast<float>(openness(vertex.position.cast<double>()));
            vertex.colour[3] *= share;
            vertex.exposure *= share;
        }
    }
}

Eigen::AlignedBox3f MeshBuilder::bounds() const
{
    Eigen::AlignedBox3f box;
    for (const Packed &vertex : m_vertices)
        box.extend(vertex.position);
    return box;
}

Mesh::Mesh()
{
    set({});
}

void Mesh::set(const MeshBuilder &builder)
{
    using Packed = MeshBuilder::Packed;
    // Qt Quick 3D cannot take an empty mesh, so nothing is a triangle with no area.
    static const MeshBuilder nothing = [] {
        MeshBuilder point;
        point.addRibbon({Vec3::Zero(), Vec3::Zero()}, Qt::transparent, 0);
        return point;
    }();
    const MeshBuilder &shown = builder.m_indices.empty() ? nothing : builder;
    const auto &[vertices, indices] = shown;
    const Eigen::AlignedBox3f bounds = shown.bounds();

    clear();
    setStride(sizeof(Packed));
    setVertexData(
        {reinterpret_cast<const char *>(vertices.data()), static_cast<qsizetype>(std::span(vertices).size_bytes())});
    setIndexData(
        {reinterpret_cast<const char *>(indices.data()), static_cast<qsizetype>(std::span(indices).size_bytes())});
    setBounds(toScene(Vec3(bounds.min().cast<double>())), toScene(Vec3(bounds.max().cast<double>())));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, 3 * sizeof(float), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, 6 * sizeof(float), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, 8 * sizeof(float), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, 12 * sizeof(float), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    update();
}

} // namespace baize::ui
