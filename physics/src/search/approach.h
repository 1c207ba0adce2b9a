#pragma once

#include "leg.h"

// When a moving point first touches a convex obstacle, with no quartic: a plane lies between the two, so solve
// the quadratic for reaching that plane, move on to that time, and repeat. No step can pass a contact.
namespace baize {

/// Closer than this, two bodies touch.
constexpr double touchingGap = 1e-10; // m

// A contact that closes this slowly may be a ball grazing past along a rail or a rack, so it counts only once
// it has sunk in. Resting contacts that a force presses together are found the same way.
constexpr double grazingSpeed = 1e-3; // m/s
constexpr double sunkDepth = 1e-9;    // m

template <class Vector> struct SeparationIn {
    double gap;
    Vector away; ///< the unit vector from the obstacle to the point
};

using Separation = SeparationIn<Vec3>;

/// From an obstacle that curves round the point, and so closes on it faster than a plane would.
struct HollowSeparation : Separation {
    double curvature; ///< 1/m, in plan
};

/// When `gap`, which is not negative, next falls to zero.
[[nodiscard]] inline double timeToClose(double gap, double rate, double acceleration)
{
    const double discriminant = rate * rate - 2 * acceleration * gap;
    if (rate < 0)
        return discriminant < 0 ? never : 2 * gap / (std::sqrt(discriminant) - rate);
    return acceleration < 0 ? (rate + std::sqrt(discriminant)) / -acceleration : never;
}

/// The first time in [from, limit) at which the path touches the obstacle and is closing on it, or `never`.
/// `separationAt` maps a position to its Separation.
template <class Vector, class Obstacle>
[[nodiscard]] double firstTouch(const PathIn<Vector> &path, double from, double limit, const Obstacle &separationAt)
{
    for (double time = from; time < limit;) {
        const auto apart = separationAt(path.positionAt(time));
        const Vector &away = apart.away;
        double gap = apart.gap;
        double acceleration = path.acceleration.dot(away);
        if constexpr (requires { apart.curvature; })
            acceleration -= apart.curvature * planSquared(path.velocity);
        const double rate = path.velocityAt(time).dot(away);
        if (gap < touchingGap) {
            if (rate < -grazingSpeed || (gap < -sunkDepth && rate < -leastSpeed))
                return time;
            gap = std::max(gap, 0.0) + (rate < grazingSpeed ? 2 * sunkDepth : 0);
        }
        const double next = time + timeToClose(gap, rate, acceleration);
        if (next == time)
            return time; // closer than the clock can tell
        time = next;
    }
    return never;
}

/// Whether a path surely comes no nearer the origin than `reach` before `limit`, by two tests that need no square
/// root: it is leaving all the while, or it passes wide. Most pairs of balls are dismissed by these.
[[nodiscard]] inline bool surelyMisses(const PlanPath &path, double limit, double reach)
{
    const auto &[position, velocity, acceleration] = path;
    const double leaving = position.dot(velocity);
    if (std::min(leaving, leaving + 0.5 * limit * position.dot(acceleration)) >= 0)
        return true;
    const Vec2 across(velocity.y(), -velocity.x());
    const double aside = position.dot(across);
    const double least = std::abs(aside) - 0.5 * limit * limit * std::abs(acceleration.dot(across));
    return least * std::abs(least) > reach * reach * velocity.squaredNorm();
}

/// From a point obstacle at the origin that reaches out by `reach`.
template <class Vector>
[[nodiscard]] SeparationIn<typename Vector::PlainObject> separation(const Vector &way, double reach)
{
    const auto &offset = way.eval();
    const double distance = std::sqrt(offset.squaredNorm());
    if (distance == 0)
        return {-reach, Vector::PlainObject::UnitX()};
    return {distance - reach, offset * (1 / distance)};
}

} // namespace baize
