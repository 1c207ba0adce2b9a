#pragma once

#include "game.h"
#include "table/pockets.h"

namespace baize {

/// The game for one with no rules.
[[nodiscard]] const Game &practiceGame();

/// Makes a practice rack of any balls, of which any one may be the cue ball.
[[nodiscard]] Rack practiceRack(Layout layout, std::size_t cueBall);

/// Makes a practice rack from another game's rack, to be broken in that game's style.
[[nodiscard]] Rack practiceRack(const Game &game, const TablePreset &table, std::uint64_t seed, PocketSize pockets = {},
                                Racking racking = usualRacking);

} // namespace baize
