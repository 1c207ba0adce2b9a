#pragma once

#include <baize/physics/replay.h>

#include <functional>

namespace baize::ui {

/// Where a ball goes once the physics is done with it: down a pocket, or over the rail and across the floor.
/// This is for the eye only, and decides nothing.
class ExitPath {
public:
    /// `event` is the ball's Pocket or OffTable event. `ahead` is how many balls lie on that pocket's rail, if it has
    /// one.
    ExitPath(const Replay &replay, const Event &event, std::optional<std::size_t> ahead);

    [[nodiscard]] double start() const { return m_start; }
    [[nodiscard]] double end() const { return m_start + step * static_cast<double>(m_points.size() - 1); }

    /// The position is empty once the ball is out of sight in the pocket.
    [[nodiscard]] std::optional<Vec3> positionAt(double time) const;

    /// Returns how the ball has turned since the start of the path.
    [[nodiscard]] Eigen::Matrix3d rotationAt(double time) const;

private:
    static constexpr double step = 1.0 / 250; // s

    void dropInto(const Circle &pocket, BallState state, double radius, double floor);
    void rollAlong(const std::function<Vec3(double)> &track, double length);
    void fallOff(const TableGeometry &table, BallState state, double radius);

    double m_start;
    bool m_endsHidden = false;
    Vec3 m_spin;
    std::vector<Vec3> m_points;
};

} // namespace baize::ui
