#pragma once

#include "paint.h"

#include <baize/physics/table_plan.h>

#include <QPointF>
#include <QQuick3DGeometry>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

#include <span>

// The scene shares the physics' axes and units: metres, with z up.
namespace baize::ui {

[[nodiscard]] inline QVector3D toScene(const Vec3 &vector)
{
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

[[nodiscard]] QQuaternion toScene(const Eigen::Matrix3d &rotation);

struct Vertex {
    Vec3 position;
    Paint paint;
    QPointF uv = {};          ///< in metres along the grain and across it
    Vec3 bend = Vec3::Zero(); ///< added to its unit normal, for a curve that is too slight to model
};

using Outline = std::vector<Vec3>;

/// Collects triangles.
class MeshBuilder {
public:
    /// A smooth sheet through rows of equal length. From its front, the rows follow each other downward and each
    /// runs to the right.
    void addSheet(const std::vector<std::vector<Vertex>> &rows);

    /// Adds a smooth sheet with a row for each of `rows` and a column for each of `columns`.
    template <class Rows, class Columns, class VertexAt>
    void addSheet(const Rows &rows, const Columns &columns, const VertexAt &vertexAt)
    {
        std::vector<std::vector<Vertex>> vertices;
        for (const auto &row : rows) {
            auto &line = vertices.emplace_back();
            for (const auto &column : columns)
                line.push_back(vertexAt(row, column));
        }
        addSheet(vertices);
    }

    /// A flat face: the area of `outline`, less `holes`, which may overlap it and each other. `vertexAt` takes
    /// a point in plan.
    void addFace(const Outline &outline, std::span<const Outline> holes,
                 const std::function<Vertex(const Vec3 &)> &vertexAt);

    /// A box whose edges are rounded to `radius`, with the grain along its longest side.
    void addBlock(const Vec3 &low, const Vec3 &high, const Paint &paint, double radius = 0.003);

    /// A shape turned about a vertical axis. Each vertex of the profile has its radius in x and its height in z.
    /// A profile that rises faces outward.
    void addTurned(const Vec3 &centre, std::span<const Vertex> profile, int sides);

    using Profile = std::initializer_list<std::array<double, 2>>; ///< radii and heights
    void addTurned(const Vec3 &centre, Profile profile, const Paint &paint, int sides);

    /// A cord or a wire.
    void addTube(const Outline &path, double radius, const Paint &paint, int sides);

    /// A patch of shade for the overlay shader, in the plane z = 0, that fades over `blur` to either side of its edge.
    void addShade(const Vec3 &low, const Vec3 &high, double blur, double darkness);

    /// A strip along a path, for the overlay shader, which softens its edges by `blur` from 0 to 1.
    void addRibbon(std::span<const Vertex> path, double width, double blur = 0);
    void addRibbon(const Outline &path, const QColor &colour, double width, double blur = 0);

    void transform(const Eigen::Affine3f &transform);
    void add(const MeshBuilder &other);

    /// Darkens the mesh, leaving the share of light that `openness` gives for each place.
    void shelter(const std::function<double(const Vec3 &)> &openness);

    [[nodiscard]] std::size_t vertexCount() const { return m_vertices.size(); }
    [[nodiscard]] Eigen::AlignedBox3f bounds() const;

private:
    friend class Mesh;

    struct Packed {
        Eigen::Vector3f position;
        Eigen::Vector3f normal;
        std::array<float, 2> uv;
        std::array<float, 4> colour;
        float finish;
        float exposure;
    };

    void append(const Vertex &vertex, const Vec3 &normal);

    std::vector<Packed> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

[[nodiscard]] Outline circleOf(const Vec3 &centre, double radius);

[[nodiscard]] inline Vec3 raised(const Vec3 &point, double height)
{
    return {point.x(), point.y(), height};
}

/// Returns even steps from `from` to `to` inclusive. They are no more than `widest` apart, unless that would take a
/// great many. Low quality is lit only at its vertices, so nothing large can be one piece.
[[nodiscard]] std::vector<double> stepsOf(double from, double to, double widest);

/// Returns the outline with each side divided as by stepsOf().
[[nodiscard]] Outline divided(const Outline &outline, double widest);

class Mesh : public QQuick3DGeometry {
    Q_OBJECT
    QML_ANONYMOUS

public:
    Mesh();
    void set(const MeshBuilder &builder);
};

} // namespace baize::ui
