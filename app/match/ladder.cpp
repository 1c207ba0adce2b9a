#include "ladder.h"

#include <algorithm>
#include <cmath>

namespace baize {
namespace {

constexpr double doubling = 100; // points

// Between equals, a rack moves the best estimate by 4 / ln 2 doublings, shared among all the racks known.
constexpr double perRack = 577;
constexpr int firstGuess = 4;  // racks that a newcomer's rating counts for
constexpr int remembered = 36; // racks: no more count, so that the rating keeps up with a player who improves

} // namespace

double rackChance(double lead)
{
    return 1 / (1 + std::exp2(-lead / doubling));
}

double leadShownBy(int won, int lost)
{
    return doubling * std::log2((won + 0.5) / (lost + 0.5));
}

double PlayerRating::spread() const
{
    return perRack / 2 / std::sqrt(firstGuess + std::min(racks, remembered));
}

PlayerRating PlayerRating::after(const RatedResult &result) const
{
    const int played = result.won + result.lost;
    const double surprise = result.won - played * rackChance(rating - rungOf(result.opponent).rating);
    return {rating + perRack * surprise / (firstGuess + std::min(racks, remembered) + played), racks + played};
}

Level PlayerRating::nextOpponent() const
{
    if (racks == 0)
        return Level::Beginner;
    const auto *const above = std::ranges::find_if(rungs, [&](const Rung &rung) { return rung.rating > rating; });
    return above == rungs.end() ? Level::Champion : static_cast<Level>(above - rungs.begin());
}

} // namespace baize
