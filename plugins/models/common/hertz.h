#pragma once

#include <cmath>

// Hertz's contact, whose force goes as the squeeze to the power 3/2.
namespace baize {

/// For a unit of reduced mass, so that an elastic impact at 1 m/s lasts `contactTime`.
[[nodiscard]] inline double hertzStiffness(double contactTime)
{
    // An impact lasts this many times the deepest squeeze over the closing speed.
    constexpr double duration = 2.9433;

    const double rate = duration / contactTime;
    return 1.25 * rate * rate * std::sqrt(rate);
}

/// How long that impact lasts at another speed.
[[nodiscard]] inline double hertzDuration(double contactTime, double closingSpeed)
{
    return contactTime * std::pow(closingSpeed, -0.2);
}

} // namespace baize
