#pragma once

#include "numbers.h"

#include <baize/physics/ball.h>

namespace baize {

/// A vector as a pair and a single number, for the inner loop of an impact. The compiler keeps these two in registers,
/// where it takes a Vec3 through memory for every product.
template <class Number> struct SplitOf {
    PairOf<Number> xy;
    Number z;

    [[nodiscard]] static SplitOf of(const auto &vector) { return {vector.template head<2>(), vector[2]}; }
    [[nodiscard]] Vec3 whole() const { return {xy.x(), xy.y(), z}; }

    [[nodiscard]] Number dot(const SplitOf &other) const { return xy.dot(other.xy) + z * other.z; }
    [[nodiscard]] Number squaredNorm() const { return dot(*this); }

    /// The pair, turned a quarter of the way round to the left.
    [[nodiscard]] PairOf<Number> turned() const
    {
        return xy.reverse().cwiseProduct(pairOf(Number() - 1, Number() + 1));
    }

    [[nodiscard]] SplitOf cross(const SplitOf &other) const
    {
        return {z * other.turned() - other.z * turned(), -xy.dot(other.turned())};
    }

    SplitOf operator+(const SplitOf &other) const { return {xy + other.xy, z + other.z}; }
    SplitOf operator-(const SplitOf &other) const { return {xy - other.xy, z - other.z}; }
    void operator+=(const SplitOf &other) { *this = *this + other; }
    void operator-=(const SplitOf &other) { *this = *this - other; }
    friend SplitOf operator*(const Number &factor, const SplitOf &vector)
    {
        return {factor * vector.xy, factor * vector.z};
    }
};

using SplitVector = SplitOf<double>;

} // namespace baize
