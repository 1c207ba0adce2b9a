#include "appraisal.h"

#include "shot_finder.h"
#include "weights.h"

namespace baize::ai {
namespace {

/// From 0 to 1: how promising the table is for the player who is at it.
double promiseOf(const Rack &rack, const Turn &turn, const Skill &skill)
{
    using namespace weights::promise;
    if (rack.layout.table.geometry().pockets.empty() || rack.isBreak)
        return unreadable;
    const ShotFinder finder(rack, turn, skill.scatter());
    const auto ballsOn
        = std::span(turn.ballsOn).first(std::min<std::size_t>(turn.ballsOn.size(), weights::sight::mostBalls));
    std::array<double, 2> best{};
    double health = 1; // falls with each ball that has no way to a pocket
    for (const std::size_t ball : ballsOn) {
        const auto [now, atBest] = finder.prospectOf(ball);
        best = {std::max(best[0], now), std::max(best[1], std::min(best[0], now))};
        health *= std::lerp(blockedBall, 1.0, atBest);
    }
    if (ballsOn.size() > ballsToClear)
        health = std::pow(health, static_cast<double>(ballsToClear) / static_cast<double>(ballsOn.size()));
    const double next = std::lerp(best[0], ballsOn.size() > 1 ? best[1] : best[0], secondChoice);
    return (finder.seesBallOn() ? notSnookered : 0) + (1 - notSnookered) * next * std::lerp(unhealthy, 1.0, health);
}

double appraiseRack(const MatchSetup &setup, const Rack &rack, std::size_t player, const Skill &skill)
{
    using namespace weights::position;
    const double lead = leadOf(rack, player);
    if (rack.winner)
        return lead + (rack.winner == player ? won : lost);
    double promise = weights::promise::unread;
    if (skill.foresight > 0)
        promise = std::lerp(promise, promiseOf(rack, setup.game->turn(rack), skill), skill.foresight);
    const double worth = atTable + perPromise * promise + (rack.hand == Hand::None ? 0 : inHand);
    return lead + (rack.turn == player ? worth : bothPlayers - worth);
}

} // namespace

double leadOf(const Rack &rack, std::size_t player)
{
    return weights::position::perPoint * (rack.points.at(player) - rack.points.at(1 - player));
}

std::size_t bestOption(const MatchSetup &setup, const Verdict &verdict, const Skill &skill)
{
    const auto worth = [&](const Option &option) { return appraiseRack(setup, option.rack, verdict.rack.turn, skill); };
    return static_cast<std::size_t>(std::ranges::max_element(verdict.options, {}, worth) - verdict.options.begin());
}

double appraise(const MatchSetup &setup, const Verdict &verdict, std::size_t player, const Skill &skill)
{
    const double penalty = verdict.isFoul ? weights::position::foul : 0;
    const bool isSettled = verdict.options.empty() || verdict.rack.winner;
    return appraiseRack(setup, isSettled ? verdict.rack : verdict.options[bestOption(setup, verdict, skill)].rack,
                        player, skill)
           - penalty;
}

} // namespace baize::ai
