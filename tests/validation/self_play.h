#pragma once

#include "match/history.h"

#include <map>
#include <span>

// Racks that the computer plays, for fitting the chance of winning and for testing it.
namespace baize::test {

struct Pairing {
    std::array<Level, 2> levels;
    /// If it is given, the first player stands for a person with a guide. The match knows them by their level's rating.
    /// They choose shots and judge speed as that level does, but strike along the line as truly as this rating would.
    std::optional<double> guidedAim = {};
};

struct PlayedRack {
    MatchHistory history;
    /// What the slip in each stroke added to the first player's chance, by step. It is the chance that the stroke left,
    /// less the mean of what the same plan leaves under fresh slips. So it averages 0 however wrong those chances are,
    /// and taking it out of a result removes noise but adds no bias (Burch and others, AIVAT, 2018).
    std::map<std::size_t, double> luck;

    [[nodiscard]] std::optional<std::size_t> winner() const { return history.standing().rack().winner; }
    /// 1 if the first player won and 0 if not, less their luck from this step on. The rack must have been finished.
    [[nodiscard]] double deservedFrom(std::size_t step) const;
};

/// One rack for each pairing, on the game's largest table. The players break in turn.
[[nodiscard]] std::vector<PlayedRack> selfPlayed(const Game &game, std::span<const Pairing> pairings,
                                                 std::uint64_t seed);
/// Racks of 8-ball between two levels. The histories do not say which levels played.
[[nodiscard]] std::vector<MatchHistory> selfPlayed(std::array<Level, 2> levels, std::size_t racks, std::uint64_t seed);

} // namespace baize::test
