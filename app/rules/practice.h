#pragma once

#include "game.h"
#include "table/pockets.h"

namespace baize {

/// The game for one with no rules.
[[nodiscard]] const Game &practiceGame();

/// Any balls, of which any one is struck.
[[nodiscard]] Rack practiceRack(Layout layout, std::size_t cueBall);

/// Another game's rack, to be broken in that game's style.
[[nodiscard]] Rack practiceRack(const Game &game, const TablePreset &table, std::uint64_t seed,
                                PocketSize pockets = {});

} // namespace baize
