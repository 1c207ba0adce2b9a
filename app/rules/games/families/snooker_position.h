#pragma once

#include "rules/game.h"

// What a snooker referee reads from the table. The memory holds `on_colour` after a red, and `free_ball`.
namespace baize::snooker {

constexpr std::size_t white = 0;
constexpr int blackValue = 7;
constexpr int leastPenalty = 4;

[[nodiscard]] int pointsOf(const Layout &layout, std::size_t ball);

/// The balls that are up with a value in this range.
[[nodiscard]] std::vector<std::size_t> worth(const Layout &layout, int least, int most);

[[nodiscard]] std::vector<std::size_t> ballsOnIn(const Rack &rack);

/// Whether balls that are not on hide an edge of every ball on. A cushion never snookers.
[[nodiscard]] bool isSnookered(const Rack &rack);

/// Whether `suspect` is the snookering ball. Among the balls that hide a ball on, that is the one nearest the cue ball,
/// or any that is as near. There is no snookering ball if different balls hide different reds.
[[nodiscard]] bool isSnookeringBall(const Rack &rack, std::size_t suspect);

/// Whether the cue ball has a full hit on a ball on. The rule asks for a clear path in a straight line, so here a
/// cushion or a jaw is in the way as much as a ball is.
[[nodiscard]] bool seesFullBall(const Rack &rack);

/// Whether no path leads to a ball on, and the stroke had the pace to reach one but for the balls in the way.
[[nodiscard]] bool isFairTryAtImpossibleHit(const Rack &rack, const ShotRecord &shot);

/// The most that a player could still score, with a black after each red.
[[nodiscard]] int pointsLeft(const Rack &rack, std::size_t player);

/// Whether either player is behind by more than is left to that player.
[[nodiscard]] bool needsPenaltyPoints(const Rack &rack);

/// How many of the cheapest fouls this player needs from the other, to be able to draw level.
[[nodiscard]] int snookersNeeded(const Rack &rack, std::size_t player);

void respot(Layout &layout, std::vector<std::size_t> colours);

} // namespace baize::snooker
