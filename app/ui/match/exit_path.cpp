#include "exit_path.h"

#include "table/angles.h"
#include "ui/meshes/ball_rail.h"
#include "ui/meshes/lighting.h"
#include "ui/meshes/pocket_meshes.h"

namespace baize::ui {
namespace {

constexpr double fallRate = 9.81; // m/s²

/// Whether a ball has stopped on top of a rail, where it stays for all to see.
bool hasDiedOnRail(const TableGeometry &table, const BallState &state, double radius)
{
    constexpr double lastHop = 0.2; // m/s

    const double beyond = beyondBed(table, state.position);
    return state.velocity.norm() < lastHop && beyond > 0 && beyond < railWidth - 1e-6
           && state.position.z() < table.noseHeight + backAboveNose + radius;
}

} // namespace

ExitPath::ExitPath(const Replay &replay, const Event &event, std::optional<std::size_t> ahead)
    : m_start(event.time)
{
    constexpr double shownFor = 1; // s

    const BallChange &change = replay.outcome().changesOf(event).front();
    const TableGeometry &table = replay.shot().table.geometry();
    const double radius = replay.shot().balls[change.ball].params.radius;
    m_spin = change.before.spin;
    m_points.push_back(change.before.position);
    if (event.type != EventType::Pocket) {
        if (hasDiedOnRail(table, change.before, radius))
            m_points.resize(static_cast<std::size_t>(shownFor / step), change.before.position);
        else
            fallOff(table, change.before, radius);
        return;
    }
    const Circle &pocket = table.pockets[static_cast<std::size_t>(event.feature)];
    dropInto(pocket, change.before, radius, ahead ? BallRail::ringHeight : radius - pocketDepth);
    const auto rest = ahead ? BallRail::restFor(*ahead, radius) : std::nullopt;
    m_endsHidden = !rest;
    if (rest) {
        rollAlong([rail = BallRail(table, pocket)](double along) { return rail.at(along); }, *rest);
    } else if (!ahead) {
        const Vec3 gully = (Vec3(table.length / 2, table.width / 2, -0.2) - pocket.center).normalized();
        rollAlong([&, start = m_points.back()](double along) { return Vec3(start + along * gully); },
                  2 * pocket.radius);
    }
}

void ExitPath::rollAlong(const std::function<Vec3(double)> &track, double length)
{
    constexpr double speed = 0.55;    // m/s
    constexpr double settling = 0.03; // m, in which it finds the middle of the track

    const Vec3 aside = m_points.back() - track(0);
    for (int count = 1; count * step * speed < length; ++count) {
        const double along = count * step * speed;
        m_points.emplace_back(track(along) + std::max(0.0, 1 - along / settling) * aside);
    }
    m_points.push_back(track(length));
}

void ExitPath::dropInto(const Circle &pocket, BallState state, double radius, double floor)
{
    auto &[position, velocity, spin, motion] = state;
    velocity.z() = std::min(velocity.z(), 0.0);
    do {
        velocity.z() -= fallRate * step;
        position += step * velocity;
        // The ball rolls over the lip, so the room that it has shrinks as it sinks. The liner deadens it.
        const Vec3 outward = flat(position - pocket.center);
        const double above = std::clamp(position.z(), 0.0, radius);
        const bool isAtBack = outward.dot(velocity) > 0;
        const double room
            = std::max(0.0, pocket.radius - (isAtBack ? radius : std::sqrt(radius * radius - above * above)));
        if (outward.norm() > room) {
            position -= (outward.norm() - room) * outward.normalized();
            if (isAtBack)
                velocity
                    = Vec3(0, 0, velocity.z() - 0.1 * std::min(flat(velocity).norm(), 5.0)) - 0.02 * flat(velocity);
        }
        m_points.push_back(position);
    } while (position.z() > floor);
}

void ExitPath::fallOff(const TableGeometry &table, BallState state, double radius)
{
    constexpr int steps = 600;
    constexpr double fastest = 2; // m/s across the floor, which keeps it in the room

    auto &[position, velocity, spin, motion] = state;
    const Vec3 outward = flat(position - Vec3(table.length / 2, table.width / 2, 0)).normalized();
    if (velocity.dot(outward) < 0.4)
        velocity += (0.4 - velocity.dot(outward)) * outward;
    for (int count = 0; count < steps; ++count) {
        velocity.z() -= fallRate * step;
        position += step * velocity;
        const double beyond = beyondBed(table, position);
        const bool isOverRail = beyond < railWidth && position.z() > 0;
        const double ground = radius + (isOverRail ? table.noseHeight + railAboveNose : -tableHeight);
        if (position.z() < ground) {
            position.z() = ground;
            velocity.z() = 0.4 * std::abs(velocity.z());
            if (!isOverRail)
                velocity.head<2>() *= std::min(0.97, fastest / (flat(velocity).norm() + 1e-9) / 4);
        }
        if (beyond > 1.5)
            velocity.head<2>() *= 0.8;
        m_points.push_back(position);
    }
}

std::optional<Vec3> ExitPath::positionAt(double time) const
{
    if (time >= end())
        return m_endsHidden ? std::nullopt : std::optional(m_points.back());
    const double steps = std::max(0.0, time - m_start) / step;
    const auto index = std::min(static_cast<std::size_t>(steps), m_points.size() - 2);
    return m_points[index] + (steps - static_cast<double>(index)) * (m_points[index + 1] - m_points[index]);
}

Eigen::Matrix3d ExitPath::rotationAt(double time) const
{
    constexpr double fade = 0.3; // s

    const double angle = m_spin.norm() * fade * -std::expm1((m_start - time) / fade);
    return angle > 0 ? Eigen::AngleAxisd(angle, m_spin.normalized()).toRotationMatrix() : Eigen::Matrix3d::Identity();
}

} // namespace baize::ui
