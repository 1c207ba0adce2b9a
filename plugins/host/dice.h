#pragma once

#include <baize/physics/ball.h>

#include <cmath>
#include <numbers>
#include <random>

namespace baize {

/// Seeded random numbers that are the same with every standard library, which its distributions are not.
class Dice {
public:
    explicit Dice(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_engine() >> 11U) * 0x1p-53;
    }
    double within(double limit) { return between(-limit, limit); }
    double angle() { return between(0, 2 * std::numbers::pi); }
    bool chance(double probability) { return between(0, 1) < probability; }
    std::size_t below(std::size_t count) { return m_engine() % count; }

    /// A horizontal unit vector.
    Vec3 heading()
    {
        const double turn = angle();
        return {std::cos(turn), std::sin(turn), 0};
    }

    Vec3 vectorWithin(double limit) { return {within(limit), within(limit), within(limit)}; }

private:
    std::mt19937_64 m_engine;
};

} // namespace baize
