#include "stalemate.h"

#include "core/random.h"
#include "rules/innings.h"
#include "rules/lag.h"

namespace baize {
namespace {

/// Whether no object ball has been potted, or moved further than nudging a cluster would move it.
bool isMuchTheSame(const Layout &then, const Layout &now, std::size_t cueBall)
{
    constexpr double nudge = 4; // radii

    for (std::size_t ball = 0; ball < now.balls.size(); ++ball) {
        const double moved = flat(now.position(ball) - then.position(ball)).norm();
        if (ball != cueBall && (now.isUp(ball) != then.isUp(ball) || moved > nudge * now.preset->ball.radius))
            return false;
    }
    return true;
}

} // namespace

bool canRackAgain(const MatchSetup &setup, const Standing &standing)
{
    const Game::Info info = setup.game->info();
    const bool hasRule = info.players == 2 && info.table != TableKind::Carom;
    return hasRule && !standing.rack().isBreak && !standing.rack().winner;
}

bool isStalled(const MatchHistory &history)
{
    constexpr std::size_t turnsEach = 3;

    const Rack &now = history.standing().rack();
    if (!canRackAgain(history.setup, history.standing()))
        return false;
    if (history.standing().awaitsShot() && !history.setup.game->allowsFairShot(now))
        return true;
    const std::size_t cueBall = history.setup.game->turn(now).cueBall;
    auto index = history.lastShot();
    std::optional<std::size_t> laterStriker;
    for (std::size_t count = 0; count < 2 * turnsEach; ++count, index = history.shotBefore(*index)) {
        if (!index)
            return false;
        const StepPtr before = history.at(*index - 1);
        const Rack &then = before->standing.rack();
        if (then.isBreak || then.turn == laterStriker || !isMuchTheSame(then.layout, now.layout, cueBall))
            return false;
        laterStriker = then.turn;
    }
    return true;
}

Standing rackAgain(const MatchSetup &setup, const Standing &standing)
{
    const Rack &old = standing.rack();
    Rack fresh = rackFor(setup, Random(old.seed).nextSeed(), old.breaker);
    if (setup.game->info().isContinuous) {
        fresh.points = old.points;
        fresh.memory = old.memory;
        endInning(fresh);
        return standing.with(
            {lagOn(std::move(fresh)), Ruling{Statement{Code::StalemateAndLag}, Statement{Code::ToLag, old.breaker}}});
    }
    return standing.with({std::move(fresh), Ruling{Statement{Code::Stalemate}, Statement{Code::ToBreak, old.breaker}}});
}

} // namespace baize
