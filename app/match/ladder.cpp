#include "ladder.h"

#include <algorithm>
#include <cmath>

namespace baize {
namespace {

constexpr double doubling = 100; // points

constexpr auto rungs = std::to_array<Rung>({
    {PHRASE("Ladder", "Novice"), PHRASE("Ladder", "Bold: has a go at everything."), 58},
    {PHRASE("Ladder", "Beginner"), PHRASE("Ladder", "Takes the easiest pot, and thinks no further."), 188},
    {PHRASE("Ladder", "Pub regular"), PHRASE("Ladder", "Bold: would rather miss than play safe."), 370},
    {PHRASE("Ladder", "Pub hustler"), PHRASE("Ladder", "Fond of banks."), 529},
    {PHRASE("Ladder", "League player"), PHRASE("Ladder", "Careful: plays safe when in doubt."), 674},
    {PHRASE("Ladder", "Club player"), PHRASE("Ladder", "Steady, with an eye on the next ball."), 800},
    {PHRASE("Ladder", "Team captain"), PHRASE("Ladder", "Bold: goes for the clearance."), 908},
    {PHRASE("Ladder", "County player"), PHRASE("Ladder", "Fond of banks, and good at them."), 1016},
    {PHRASE("Ladder", "Semi-pro"), PHRASE("Ladder", "Careful: gives little away."), 1181},
    {PHRASE("Ladder", "Pro"), PHRASE("Ladder", "Steady, and clears most tables."), 1280},
    {PHRASE("Ladder", "Champion"), PHRASE("Ladder", "Plans the whole table, and looks a shot further."), 1338},
});
static_assert(rungs.size() == levelNames.size());

} // namespace

const Rung &rungOf(Level level)
{
    return rungs.at(static_cast<std::size_t>(level));
}

double rackChance(double lead)
{
    return 1 / (1 + std::exp2(-lead / doubling));
}

double leadShownBy(int won, int lost)
{
    return doubling * std::log2((won + 0.5) / (lost + 0.5));
}

PlayerRating PlayerRating::after(const RatedResult &result) const
{
    // Between equals, a rack moves the best estimate by 4 / ln 2 doublings, shared among all the racks known.
    constexpr double perRack = 577;
    constexpr int firstGuess = 4;  // racks that a newcomer's rating counts for
    constexpr int remembered = 36; // racks: no more count, so that the rating keeps up with a player who improves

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
