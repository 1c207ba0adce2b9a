#pragma once

#include "core/message.h"

#include <array>
#include <cstdint>
#include <span>

// The computer's levels, and the scale on which they and the player are rated. The scale is Baize's own.
namespace baize {

/// The levels, from the weakest up. ai/skill.cpp says how each one plays.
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

inline constexpr auto rungs = std::to_array<Rung>({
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

[[nodiscard]] constexpr const Rung &rungOf(Level level)
{
    return rungs.at(static_cast<std::size_t>(level));
}

/// The scale is pinned to this level's rating.
constexpr Level anchorLevel = Level::Club;

/// The chance that a player rated this far above the other wins a rack. Each 100 points doubles the odds.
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

    bool operator==(const PlayerRating &) const = default;

    /// The standard error of the rating.
    [[nodiscard]] double spread() const;

    [[nodiscard]] static PlayerRating ofNewcomer() { return {static_cast<double>(rungOf(Level::Regular).rating)}; }
    [[nodiscard]] PlayerRating after(const RatedResult &result) const;

    /// The weakest level that is rated above the player, or else the top one. A player with no results gets the
    /// beginner.
    [[nodiscard]] Level nextOpponent() const;
};

} // namespace baize
