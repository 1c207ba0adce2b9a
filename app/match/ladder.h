#pragma once

#include "core/message.h"

#include <array>
#include <cstdint>
#include <span>

// The computer's levels, and the scale on which they and the player are rated. The scale is Baize's own.
namespace baize {

/// From the weakest up. ai/skill.cpp has how each plays.
enum class Level : std::uint8_t {
    Novice,
    Beginner,
    Regular,
    Hustler,
    League,
    Club,
    Captain,
    County,
    SemiPro,
    Pro,
    Champion,
};
constexpr auto levelNames = std::to_array<std::string_view>(
    {"novice", "beginner", "regular", "hustler", "league", "club", "captain", "county", "semi-pro", "pro", "champion"});

struct Rung {
    Phrase title;
    Phrase manner;
    int rating; ///< as `baize-sim ladder` measured it
};

[[nodiscard]] const Rung &rungOf(Level level);

/// The scale is pinned to this level's rating.
constexpr Level anchorLevel = Level::Club;

/// Of winning a rack, for a player rated this far above the other. Each 100 points doubles the odds.
[[nodiscard]] double rackChance(double lead);

/// The lead in rating that a score in racks shows. Half a rack is added to each side, to keep a whitewash finite.
[[nodiscard]] double leadShownBy(int won, int lost);

/// A rated match, from the player's side.
struct RatedResult {
    Level opponent;
    int won; ///< racks
    int lost;
};

struct PlayerRating {
    double rating;
    int racks = 0; ///< that it rests on

    [[nodiscard]] static PlayerRating ofNewcomer() { return {static_cast<double>(rungOf(Level::Regular).rating)}; }
    [[nodiscard]] PlayerRating after(const RatedResult &result) const;

    /// The weakest level that is rated above the player, or else the top one. With no results, the beginner.
    [[nodiscard]] Level nextOpponent() const;
};

} // namespace baize
