#include "random.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace baize {

std::uint64_t Random::freshSeed()
{
    return Random(std::random_device()()).nextSeed();
}

double Random::normal()
{
    // Box and Muller's transform.
    const double radius = std::sqrt(-2 * std::log(1 - between(0, 1)));
    return radius * std::cos(angle());
}

std::size_t Random::weighted(std::span<const double> weights)
{
    double left = between(0, std::accumulate(weights.begin(), weights.end(), 0.0));
    std::size_t index = 0;
    for (; index + 1 < weights.size() && left >= weights[index]; ++index)
        left -= weights[index];
    return index;
}

double Random::angle()
{
    return between(0, 2 * std::numbers::pi);
}

Vec3 Random::heading()
{
    const double turn = angle();
    return {std::cos(turn), std::sin(turn), 0};
}

} // namespace baize
