#pragma once

#include <baize/physics/ball.h>

#include <cmath>
#include <numbers>

namespace baize {

/// People and files use degrees; the physics uses radians.
constexpr double degree = std::numbers::pi / 180;

/// Wraps an angle into the range from 0 up to 360 degrees.
[[nodiscard]] inline double wrappedDegrees(double degrees)
{
    return degrees - 360 * std::floor(degrees / 360);
}

[[nodiscard]] inline Vec3 headingOf(double direction)
{
    return {std::cos(direction), std::sin(direction), 0};
}

[[nodiscard]] inline double directionOf(const Vec3 &vector)
{
    return std::atan2(vector.y(), vector.x());
}

/// Returns the shorter turn from one direction to another. It is positive counter-clockwise.
[[nodiscard]] inline double turnBetween(double from, double to)
{
    return std::remainder(to - from, 360 * degree);
}

/// Returns the shorter turn from one vector to another, as seen from above. It is positive counter-clockwise.
[[nodiscard]] inline double turnBetween(const Vec3 &from, const Vec3 &to)
{
    return std::atan2(from.x() * to.y() - from.y() * to.x(), from.x() * to.x() + from.y() * to.y());
}

/// The vector as seen from above.
[[nodiscard]] inline Vec3 flat(const Vec3 &vector)
{
    return {vector.x(), vector.y(), 0};
}

[[nodiscard]] inline Vec3 fromPlan(const Eigen::Vector2d &vector)
{
    return {vector.x(), vector.y(), 0};
}

} // namespace baize
