#pragma once

#include <cmath>

// Hertz's contact, whose force goes as the squeeze to the power 3/2.
namespace baize {

/// Returns the stiffness, for a unit of reduced mass, with which an elastic impact at 1 m/s lasts `contactTime`.
[[nodiscard]] inline double hertzStiffness(double contactTime)
{
    // An impact lasts this many times the deepest squeeze over the closing speed.
    constexpr double duration = 2.9433;

    const double rate = duration / contactTime;
    return 1.25 * rate * rate * std::sqrt(rate);
}

/// Returns how long an impact lasts at `closingSpeed`, if it lasts `contactTime` at 1 m/s.
[[nodiscard]] inline double hertzDuration(double contactTime, double closingSpeed)
{
    return contactTime * std::pow(closingSpeed, -0.2);
}

} // namespace baize
