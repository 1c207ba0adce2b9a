#pragma once

#include <baize/physics/ball.h>

#include <random>
#include <span>
#include <vector>

namespace baize {

/// Seeded random numbers. The standard fixes its engines but not its distributions or std::shuffle, and a seed
/// must give the same rack with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    /// Returns a seed that differs from run to run.
    [[nodiscard]] static std::uint64_t freshSeed();

    /// Returns a seed for another Random. It has 31 bits, which any JSON reader keeps exactly.
    std::uint64_t nextSeed() { return m_engine() >> 33U; }
    void skip(std::uint64_t count) { m_engine.discard(count); }

    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_engine() >> 11U) * 0x1p-53;
    }
    double within(double limit) { return between(-limit, limit); }
    bool chance(double probability) { return between(0, 1) < probability; }
    std::size_t below(std::size_t count) { return m_engine() % count; }

    /// Draws from a normal distribution with a mean of 0 and a standard deviation of 1.
    double normal();

    /// Draws one number from each of `count` equally likely slices of that distribution, in a random order.
    std::vector<double> evenNormals(std::size_t count);

    /// Draws an index, with a chance in proportion to its weight.
    std::size_t weighted(std::span<const double> weights);

    double angle();

    /// A horizontal unit vector.
    Vec3 heading();
    Vec3 vectorWithin(double limit) { return {within(limit), within(limit), within(limit)}; }

    template <class Item> void shuffle(std::span<Item> items)
    {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace baize
