#pragma once

#include <baize/physics/ball.h>

#include <cmath>
#include <cstring>

namespace baize {

using Vec2 = Eigen::Vector2d;

/// Vec2(x, y) writes its halves to memory one by one, and the processor then stalls on reading them back together.
[[nodiscard]] inline Vec2 pairOf(double x, double y)
{
    using Register = double __attribute__((vector_size(sizeof(Vec2))));
    const Register both{x, y};
    Vec2 pair;
    std::memcpy(pair.data(), &both, sizeof both);
    return pair;
}

/// Returns `value` over the root of `squared`. The root and the division do not wait for each other, which shortens
/// every step of an impact. With a `squared` of zero the result is NaN.
[[nodiscard]] inline double overRoot(double value, double squared)
{
    return value / squared * std::sqrt(squared);
}

/// A vector as a pair and a single number, for the inner loop of an impact. The compiler keeps these two in registers,
/// where it takes a Vec3 through memory for every product.
struct SplitVector {
    Vec2 xy;
    double z;

    [[nodiscard]] static SplitVector of(const auto &vector) { return {vector.template head<2>(), vector[2]}; }
    [[nodiscard]] Vec3 whole() const { return {xy.x(), xy.y(), z}; }

    [[nodiscard]] double dot(const SplitVector &other) const { return xy.dot(other.xy) + z * other.z; }
    [[nodiscard]] double squaredNorm() const { return dot(*this); }

    /// The pair, turned a quarter of the way round to the left.
    [[nodiscard]] Vec2 turned() const { return xy.reverse().cwiseProduct(pairOf(-1, 1)); }

    [[nodiscard]] SplitVector cross(const SplitVector &other) const
    {
        return {z * other.turned() - other.z * turned(), -xy.dot(other.turned())};
    }

    SplitVector operator+(const SplitVector &other) const { return {xy + other.xy, z + other.z}; }
    SplitVector operator-(const SplitVector &other) const { return {xy - other.xy, z - other.z}; }
    void operator+=(const SplitVector &other) { *this = *this + other; }
    void operator-=(const SplitVector &other) { *this = *this - other; }
    friend SplitVector operator*(double factor, const SplitVector &vector)
    {
        return {factor * vector.xy, factor * vector.z};
    }
};

} // namespace baize
