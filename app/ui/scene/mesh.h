#pragma once

#include <baize/physics/table_plan.h>

#include <QColor>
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
    QColor colour; ///< each shader says what its alpha means
    QPointF uv = {};
};

using Outline = std::vector<Vec3>;

/// Collects triangles.
class MeshBuilder {
public:
    /// A smooth sheet through rows of equal length.
    void addSheet(const std::vector<std::vector<Vertex>> &rows);

    /// A flat face: the area of `outline`, less `holes`, which may overlap it and each other. `vertexAt` takes
    /// a point in plan.
    void addFace(const Outline &outline, std::span<const Outline> holes,
                 const std::function<Vertex(const Vec3 &)> &vertexAt);

    void addBox(const Vec3 &low, const Vec3 &high, const QColor &colour);

    /// A shape turned about a vertical axis. Each vertex of the profile has its radius in x and its height in z.
    void addTurned(const Vec3 &centre, std::span<const Vertex> profile, int sides);

    /// A strip along a path, for the overlay shader, which softens its edges by `blur` from 0 to 1.
    void addRibbon(std::span<const Vertex> path, double width, double blur = 0);
    void addRibbon(const Outline &path, const QColor &colour, double width, double blur = 0);

    void transform(const Eigen::Affine3f &transform);
    void add(const MeshBuilder &other);

    [[nodiscard]] std::size_t vertexCount() const { return m_vertices.size(); }

private:
    friend class Mesh;

    struct Packed {
        Eigen::Vector3f position;
        Eigen::Vector3f normal;
        std::array<float, 2> uv;
        std::array<float, 4> colour;
    };

    void append(const Vertex &vertex, const Vec3 &normal);

    std::vector<Packed> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

[[nodiscard]] Outline circleOf(const Vec3 &centre, double radius);

class Mesh : public QQuick3DGeometry {
    Q_OBJECT
    QML_ANONYMOUS

public:
    Mesh();
    void set(const MeshBuilder &builder);
};

} // namespace baize::ui
