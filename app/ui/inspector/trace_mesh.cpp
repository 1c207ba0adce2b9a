#include "trace_mesh.h"

#include "table/ball_set.h"
#include "ui/aids/guide_mesh.h"

namespace baize::ui {
namespace {

/// `phase` carries the pattern on from one path to the next.
void addDashes(MeshBuilder &mesh, const Outline &path, const QColor &colour, double width,
               std::pair<double, double> pattern, double &phase)
{
    const auto [dash, period] = pattern;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Vec3 &from = path[index - 1];
        const double length = (path[index] - from).norm();
        const Vec3 way = (path[index] - from).normalized();
        for (int count = 0; count * period - phase < length; ++count) {
            const double start = std::max(count * period - phase, 0.0);
            if (const double end = std::min(count * period - phase + dash, length); end > start)
                mesh.addRibbon({from + start * way, from + end * way}, colour, width);
        }
        phase = std::fmod(phase + length, period);
    }
}

/// How many times their usual size the dashes must be, for paths of any length to take a bounded number of them.
double dashScaleFor(std::span<const Stretch> stretches)
{
    constexpr double longestDashed = 200; // m: about ten thousand dashes, and several times what a hard break slides

    double length = 0;
    for (const Stretch &stretch : stretches) {
        for (std::size_t index = 1; index < stretch.points.size() && stretch.motion != Motion::Rolling; ++index)
            length += (stretch.points[index] - stretch.points[index - 1]).norm();
    }
    return std::max(1.0, length / longestDashed);
}

MeshBuilder buildArrow(const Ball &ball, const Vec3 &vector, const QColor &colour, int heads)
{
    constexpr double shaft = 0.0035; // m
    constexpr double head = 0.022;
    MeshBuilder arrow;
    if (vector.norm() < 1e-3)
        return arrow;
    const double length = ball.params.radius + heads * head + 0.11 * std::sqrt(vector.norm());
    const auto at = [&](double radius, double along) { return Vertex{{radius, 0, along}, colour}; };
    arrow.addTurned(Vec3::Zero(), std::array{at(shaft, ball.params.radius), at(shaft, length - head)}, 10);
    for (int count = 0; count < heads; ++count) {
        const double tip = length - 0.7 * count * head;
        arrow.addTurned(Vec3::Zero(), std::array{at(0, tip - head), at(3 * shaft, tip - head), at(0, tip)}, 12);
    }
    const Eigen::Affine3d place = Eigen::Translation3d(ball.state.position)
                                  * Eigen::AngleAxisd(std::atan2(vector.y(), vector.x()), Vec3::UnitZ())
                                  * Eigen::AngleAxisd(std::atan2(vector.head<2>().norm(), vector.z()), Vec3::UnitY());
    arrow.transform(place.cast<float>());
    return arrow;
}

} // namespace

MeshBuilder buildTraces(const Layout &layout, std::span<const Stretch> stretches, std::size_t chosen, bool isGhost)
{
    MeshBuilder mesh;
    const double scale = dashScaleFor(stretches);
    std::vector<double> phases(layout.balls.size(), 0);
    for (const auto &[ball, motion, start, end, points] : stretches) {
        const int alpha = ball == chosen ? 250 : 170;
        const QColor colour = withAlpha(isGhost ? 0x4FA8FF : layout.labels[ball].look.pale(), alpha);
        const double width = (ball == chosen ? 1.3 : 0.7) * lineWidth;
        Outline path;
        for (const Vec3 &point : points)
            path.push_back(underBall(point, layout.balls[ball].params.radius));
        if (motion == Motion::Rolling)
            mesh.addRibbon(path, colour, width);
        else if (motion == Motion::Sliding)
            addDashes(mesh, path, colour, width, {0.022 * scale, 0.036 * scale}, phases[ball]);
        else
            addDashes(mesh, path, colour, 1.3 * width, {0.006 * scale, 0.018 * scale}, phases[ball]);
    }
    return mesh;
}

MeshBuilder buildArrows(const Ball &ball)
{
    MeshBuilder arrows = buildArrow(ball, ball.state.velocity, QColor(250, 196, 70), 1);
    arrows.add(buildArrow(ball, ball.params.radius * ball.state.spin, QColor(96, 176, 245), 2));
    return arrows;
}

} // namespace baize::ui
