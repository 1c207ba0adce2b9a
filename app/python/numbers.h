#pragma once

// Balls and constants cross to Python as lists of numbers.

#include <baize/physics/profile.h>

#include <algorithm>
#include <array>
#include <vector>

namespace baize::sdk {

using Numbers = std::vector<double>;
using VectorNumbers = std::array<double, 3>;
/// The position, the velocity, the spin, the motion, the mass and the radius.
using BallNumbers = std::array<double, 12>;

inline VectorNumbers numbersOf(const Vec3 &vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

inline BallNumbers numbersOf(const Ball &ball)
{
    BallNumbers numbers{};
    double *next = numbers.data();
    for (const Vec3 *vector : {&ball.state.position, &ball.state.velocity, &ball.state.spin})
        next = std::copy_n(vector->data(), 3, next);
    std::ranges::copy(std::array{static_cast<double>(ball.state.motion), ball.params.mass, ball.params.radius}, next);
    return numbers;
}

/// In the order of constantInfos().
inline Numbers numbersOf(const Constants &constants)
{
    Numbers numbers;
    for (const ConstantInfo &info : constantInfos())
        numbers.push_back(constants.*info.member);
    return numbers;
}

inline Vec3 vectorFrom(const VectorNumbers &numbers)
{
    return Vec3(numbers.data());
}

inline Ball ballFrom(const BallNumbers &numbers)
{
    const auto motion = static_cast<Motion>(static_cast<int>(numbers[9]));
    return {{Vec3(numbers.data()), Vec3(&numbers[3]), Vec3(&numbers[6]), motion}, {numbers[10], numbers[11]}};
}

inline Constants constantsFrom(const Numbers &numbers)
{
    Constants constants;
    for (std::size_t index = 0; const ConstantInfo &info : constantInfos())
        constants.*info.member = numbers.at(index++);
    return constants;
}

} // namespace baize::sdk
