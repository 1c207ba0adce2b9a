#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace baize {

/// What the players agree before a match. Left alone, it is play by the book with the first player breaking.
struct HouseRules {
    bool hasLag = false;
    bool winnerBreaks = false;
    std::array<int, 2> headStart{}; ///< racks; or points, in each frame of a game that is scored in them
    int shotClock = 0;              ///< s; zero for none

    // Each of these belongs to the games that name it as their own.
    bool isBarEightBall = false;
    bool hasThreeBallRule = true;
    bool hasMissRule = true;
    bool hasEqualisingInning = false;

    bool operator==(const HouseRules &) const = default;
};

/// The help that players may have, fixed at the start of a match.
enum class Aids : std::uint8_t {
    Casual,     ///< every guide, the hint, the odds and undo
    Club,       ///< a short aim line
    Tournament, ///< none
};
constexpr auto aidsNames = std::to_array<std::string_view>({"casual", "club", "tournament"});

} // namespace baize
