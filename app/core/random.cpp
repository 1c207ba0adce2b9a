#include "random.h"

#include <algorithm>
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

std::vector<double> Random::evenNormals(std::size_t count)
{
    constexpr double rarest = 1e-9; // six standard deviations

    std::vector<double> values(count);
    for (double slice = 0; double &value : values) {
        const double below = std::clamp((slice++ + between(0, 1)) / static_cast<double>(count), rarest, 1 - rarest);
        // Newton's method, which from the middle never overshoots.
        double step = 1;
        while (std::abs(step) > 1e-6) {
            const double density = std::exp(-value * value / 2) / std::sqrt(2 * std::numbers::pi);
            step = (below - std::erfc(-value / std::numbers::sqrt2) / 2) / density;
            value += step;
        }
    }
    shuffle(std::span(values));
    return values;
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
