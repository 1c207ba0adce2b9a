#include "mesh.h"

#include "game/angles.h"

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

void MeshBuilder::append(const Vertex &vertex, const Vec3 &normal)
{
    const QColor &colour = vertex.colour;
    m_vertices.push_back({vertex.position.cast<float>(),
                          (normal.squaredNorm() > 0 ? normal.normalized() : Vec3::UnitZ()).cast<float>(),
                          {static_cast<float>(vertex.uv.x()), static_cast<float>(vertex.uv.y())},
                          {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()}});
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
            const Vec3 along = at(row, std::min(column + 1, columns - 1)) - at(row, column > 0 ? column - 1 : 0);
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

void MeshBuilder::addBox(const Vec3 &low, const Vec3 &high, const QColor &colour)
{
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec3 &side : {low, high}) {
            const int across = (axis + 1) % 3;
            const int up = (axis + 2) % 3;
            const auto corner = [&](const Vec3 &first, const Vec3 &second) {
                Vec3 point = side;
                point[across] = first[across];
                point[up] = second[up];
                return Vertex{point, colour, {point.x() + point.y(), point.z() + point[across]}};
            };
            addSheet({{corner(low, low), corner(high, low)}, {corner(low, high), corner(high, high)}});
        }
    }
}

void MeshBuilder::addTurned(const Vec3 &centre, std::span<const Vertex> profile, int sides)
{
    std::vector<std::vector<Vertex>> rows;
    for (const auto &[point, colour, uv] : profile) {
        auto &row = rows.emplace_back();
        for (int side = 0; side <= sides; ++side) {
            const double angle = 360 * degree * side / sides;
            row.push_back({centre + point.x() * headingOf(angle) + point.z() * Vec3::UnitZ(),
                           colour,
                           {point.z(), angle * point.x()}});
        }
    }
    addSheet(rows);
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
            append({point + sign * side, path[index].colour, {sign, blur}}, sign * side);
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
        point.addBox(Vec3::Zero(), Vec3::Zero(), Qt::transparent);
        return point;
    }();
    const auto &[vertices, indices] = builder.m_indices.empty() ? nothing : builder;
    Eigen::AlignedBox3f bounds;
    for (const Packed &vertex : vertices)
        bounds.extend(vertex.position);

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
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    update();
}

} // namespace baize::ui
