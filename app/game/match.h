#pragma once

#include "game.h"

namespace baize {

enum class Level : std::uint8_t { Beginner, Club, Pro };
constexpr auto levelNames = std::to_array<std::string_view>({"beginner", "club", "pro"});

struct MatchSetup {
    const Game *game = nullptr; ///< null in practice, which has no rules
    const TablePreset *table = nullptr;
    Players players;
    std::uint64_t seed = 0;
    std::array<std::optional<Level>, 2> computers = {}; ///< empty for a person
};

/// How a match stands between two shots.
struct Standing {
    Verdict verdict;
    std::array<int, 2> wins{};

    [[nodiscard]] const Rack &rack() const { return verdict.rack; }

    /// A won rack with no next one on offer.
    [[nodiscard]] bool isOver() const { return verdict.rack.winner && verdict.options.empty(); }
};

[[nodiscard]] Rack practiceRack(Layout layout, std::size_t cueBall, bool isBreak);
[[nodiscard]] Turn turnIn(const MatchSetup &setup, const Rack &rack);

[[nodiscard]] Standing startMatch(const MatchSetup &setup);

/// `standing` must hold the layout that the shot was played from.
[[nodiscard]] Standing judgeShot(const MatchSetup &setup, const Standing &standing, const Call &call,
                                 const ShotRecord &shot);

[[nodiscard]] Standing chooseOption(const Standing &standing, std::size_t option);

/// The player whose turn it is gives up the rack; or against a computer, the person does.
[[nodiscard]] Standing concede(const MatchSetup &setup, const Standing &standing);

} // namespace baize
