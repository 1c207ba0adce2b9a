#pragma once

#include <Eigen/Core>

#include <cmath>
#include <cstring>

// The arithmetic of an impact's inner loop. It is written once, for a Number that is a double or four of them side by
// side. A comparison of Lanes gives a mask, and `mask ? a : b` picks lane by lane.
namespace baize {

constexpr int laneCount = 4;

// GCC's and Clang's own vectors: Eigen 3.4 compares its arrays one element at a time.
using Lanes = double __attribute__((vector_size(laneCount * sizeof(double))));
using LaneMask = decltype(Lanes() < Lanes());

[[nodiscard]] inline bool isAny(bool test)
{
    return test;
}

[[nodiscard]] inline bool isAny(const LaneMask &test)
{
    return (test[0] | test[1] | test[2] | test[3]) != 0;
}

[[nodiscard]] inline double rootOf(double value)
{
    return std::sqrt(value);
}

[[nodiscard]] inline Lanes rootOf(const Lanes &value)
{
    return Lanes{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
}

/// These two give the first if the second is NaN.
template <class Number> [[nodiscard]] Number lesserOf(const Number &one, const Number &other)
{
    return other < one ? other : one;
}

template <class Number> [[nodiscard]] Number greaterOf(const Number &one, const Number &other)
{
    return one < other ? other : one;
}

/// Returns `value` over the root of `squared`. The root and the division do not wait for each other, which shortens
/// every step of an impact. With a `squared` of zero the result is NaN.
template <class Value, class Number> [[nodiscard]] Number overRoot(const Value &value, const Number &squared)
{
    return value / squared * rootOf(squared);
}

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

/// As much of a Vec2 as an impact needs, in each lane.
struct LanePair {
    Lanes first;
    Lanes second;

    [[nodiscard]] const Lanes &x() const { return first; }
    [[nodiscard]] const Lanes &y() const { return second; }
    [[nodiscard]] LanePair reverse() const { return {second, first}; }
    [[nodiscard]] LanePair cwiseProduct(const LanePair &other) const
    {
        return {first * other.first, second * other.second};
    }
    [[nodiscard]] Lanes dot(const LanePair &other) const { return first * other.first + second * other.second; }
    [[nodiscard]] Lanes squaredNorm() const { return dot(*this); }

    LanePair operator+(const LanePair &other) const { return {first + other.first, second + other.second}; }
    LanePair operator-(const LanePair &other) const { return {first - other.first, second - other.second}; }
    friend LanePair operator*(const auto &factor, const LanePair &pair)
    {
        return {factor * pair.first, factor * pair.second};
    }
};

[[nodiscard]] inline LanePair pairOf(const Lanes &x, const Lanes &y)
{
    return {x, y};
}

template <class Number> using PairOf = decltype(pairOf(Number(), Number()));

} // namespace baize
