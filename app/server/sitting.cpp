#include "sitting.h"

namespace baize::server {
namespace {

/// Whether the shot that is awaited is the first after a break, with at most a choice between.
bool followsBreak(const MatchHistory &history)
{
    std::size_t index = history.cursor();
    if (const auto &action = history.step().action; action && action->kind == ActionRecord::Kind::Choose)
        --index;
    return index > 0 && history.at(index)->shot && history.at(index - 1)->standing.rack().isBreak;
}

/// Between racks either player may go on, but it is the next breaker who keeps the other waiting.
std::optional<std::size_t> playerToMove(const Standing &standing)
{
    if (standing.isOver())
        return std::nullopt;
    return standing.rack().winner ? standing.verdict.options.front().rack.turn : standing.rack().turn;
}

} // namespace

void restartClock(Sitting &sitting, Time now)
{
    Snapshot &snapshot = sitting.snapshot;
    const Time usual = std::chrono::seconds(snapshot.setup().rules.shotClock);
    // As in professional 9-ball, a player gets twice the time to size up the table that a break has left.
    snapshot.clock.remaining = (followsBreak(snapshot.history) ? 2 : 1) * usual + lagAllowance;
    snapshot.clock.runningSince
        = sitting.record.isFull() ? std::optional(std::max(now, sitting.stillAt)) : std::nullopt;
}

void refillClock(Sitting &sitting, Time now)
{
    Clock &clock = sitting.snapshot.clock;
    const Time left = clock.leftAt(now);
    restartClock(sitting, now);
    clock.remaining = std::max(clock.remaining, left);
}

Snapshot withEventLimit(Snapshot snapshot, std::size_t events)
{
    snapshot.physics
        = std::make_shared<const Physics>(Physics{snapshot.physics->profile, snapshot.physics->resolver, {}, events});
    return snapshot;
}

bool isOutOfTime(const Sitting &sitting, Time now)
{
    return sitting.snapshot.isOnTheClock() && sitting.snapshot.clock.leftAt(now) == Time();
}

std::optional<Time> claimTime(const Sitting &sitting, const Presence &presence, std::size_t player)
{
    const std::size_t other = 1 - player;
    const auto toMove = playerToMove(sitting.snapshot.standing());
    if (!toMove || !sitting.record.isFull() || sitting.record.computer)
        return std::nullopt;
    // Whatever part of a turn the server has lost is given back.
    const auto due = [&](Time start, Time allowed) {
        const Time lost = presence.outage.until - std::max(presence.outage.from, start);
        return start + allowed + (presence.outage.from < start + allowed ? std::max(lost, Time()) : Time());
    };
    if (const int days = sitting.terms->turnDays; days > 0)
        return toMove == other ? std::optional(due(sitting.record.movedAt, days * 24h)) : std::nullopt;
    if (!sitting.terms->isTimed() || !presence.isHere.at(player))
        return std::nullopt;
    // Only time that the claimant has spent waiting counts, so a server's restart costs nobody the match.
    const Time waitingSince = presence.since.at(player);
    if (!presence.isHere.at(other))
        return std::max(waitingSince, presence.since.at(other)) + awayLimit;
    if (toMove == other && !sitting.snapshot.isOnTheClock())
        return due(std::max({waitingSince, sitting.record.movedAt, sitting.stillAt}), ponderingLimit);
    return std::nullopt;
}

online::State stateOf(const Sitting &sitting, const Presence &presence, std::size_t watchers, Time now)
{
    const auto &[terms, record, snapshot, stillAt] = sitting;
    const auto until = [now](Time then) { return std::max(then - now, Time()); };

    online::State state{.step = record.step,
                        .scores = snapshot.standing().scores(snapshot.game().info().scoring),
                        .turn = playerToMove(snapshot.standing()),
                        .watchers = watchers,
                        .offer = record.offer};
    for (const std::size_t player : {0U, 1U}) {
        const auto claim = claimTime(sitting, presence, player);
        state.players.at(player)
            = {record.names.at(player), presence.isHere.at(player) || snapshot.setup().computers.at(player),
               record.hasExtended.at(player), claim ? std::optional(until(*claim)) : std::nullopt};
    }
    if (const Clock &clock = snapshot.clock; snapshot.isOnTheClock() && clock.runningSince && presence.isAnyoneHere())
        state.clock = {std::max(clock.leftAt(now) - lagAllowance, Time()), until(*clock.runningSince)};
    if (state.isOver())
        state.seed = record.seed;
    return state;
}

} // namespace baize::server
