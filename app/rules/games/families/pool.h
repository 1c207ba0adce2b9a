#pragma once

#include "rules/game.h"

// What the pool games have in common, following the WPA's Rules of Play. The cue ball is the first ball.
namespace baize::pool {

constexpr std::size_t cueBall = 0;

/// The cue ball in hand in the kitchen, and the numbered balls racked in the given order.
[[nodiscard]] Rack rackUp(const TablePreset &table, BallSet order, std::span<const int> rows, const Vec3 &apex,
                          std::uint64_t seed, std::size_t breaker);

/// What is a foul on any shot, even a push-out: the clock run out, a double hit, a scoop, the cue ball potted, or a
/// ball off the table.
[[nodiscard]] std::optional<Foul> standardFoul(const Rack &rack, const ShotRecord &shot);

/// No hit, a wrong first hit, no rail after it, or bad play from the kitchen.
/// `wrongBall` is the reason for a wrong hit: its balls are the one that was hit and the first of `ballsOn`.
/// On a break the rail is not asked for, since each game has its own demand.
[[nodiscard]] std::optional<Foul> contactFoul(const Rack &rack, const ShotRecord &shot,
                                              std::span<const std::size_t> ballsOn, Code wrongBall);

/// A ball was potted, or four object balls reached a rail.
[[nodiscard]] bool isOpenBreak(const ShotRecord &shot);

/// A ball that is potted or leaves the table has reached a rail too.
[[nodiscard]] bool isAtRail(const Fact &fact);

/// Whether any ball did, at or after this time.
[[nodiscard]] bool reachesRail(const ShotRecord &shot, double since);

/// The called ball dropping in the called pocket, unless something else was declared.
[[nodiscard]] std::optional<Fact> calledPot(const Call &call, const ShotRecord &shot);

/// Why a fair shot without that pot ends the turn.
[[nodiscard]] Statement whyTurnEnds(const Rack &rack, const Call &call, const ShotRecord &shot);

/// Offers ball in hand in the kitchen; and if every target lies in there too, to have the nearest to the line spotted.
void offerKitchen(Verdict &verdict, std::span<const std::size_t> targets);

/// Each player's run of fouls, which the memory holds as `fouls`.
void noteFouls(const Rack &rack, Turn &turn);

void spotOnFoot(Rack &rack, std::size_t ball);
void giveBallInHand(Rack &rack, Hand area);

} // namespace baize::pool
