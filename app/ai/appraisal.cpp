#include "appraisal.h"

#include "ideas.h"

namespace baize::ai {
namespace {

/// From 0 to 1: how promising the table is for the player who is at it.
double promiseOf(const Rack &rack, const Turn &turn, const Skill &skill)
{
    if (rack.layout.table.geometry().pockets.empty() || rack.isBreak)
        return 0.5;
    const Eye eye(rack, turn, skill.scatter());
    const auto ballsOn = std::span(turn.ballsOn).first(std::min<std::size_t>(turn.ballsOn.size(), 24));
    std::array<double, 2> best{};
    double health = 1; // falls with each ball that has no way to a pocket
    for (const std::size_t ball : ballsOn) {
        const auto [now, atBest] = eye.prospectOf(ball);
        best = {std::max(best[0], now), std::max(best[1], std::min(best[0], now))};
        health *= 0.6 + 0.4 * atBest;
    }
    if (ballsOn.size() > 7) // half of them will be the other player's, or need never be potted
        health = std::pow(health, 7.0 / static_cast<double>(ballsOn.size()));
    // A second choice makes up for a cue ball that stops a little out of place.
    const double next = 0.88 * best[0] + 0.12 * (ballsOn.size() > 1 ? best[1] : best[0]);
    return (eye.seesBallOn() ? 0.15 : 0) + 0.85 * next * (0.55 + 0.45 * health);
}

double appraiseRack(const MatchSetup &setup, const Rack &rack, std::size_t player, const Skill &skill)
{
    const double lead = leadOf(rack, player);
    if (rack.winner)
        return lead + (rack.winner == player ? 1.1 : -0.3);
    const double promise
        = skill.foresight > 0 ? std::lerp(0.6, promiseOf(rack, turnIn(setup, rack), skill), skill.foresight) : 0.6;
    const double atTable = 0.35 + 0.6 * promise + (rack.hand == Hand::None ? 0 : 0.05);
    return lead + (rack.turn == player ? atTable : 0.93 - atTable);
}

} // namespace

std::size_t bestOption(const MatchSetup &setup, const Verdict &verdict, const Skill &skill)
{
    const auto worth = [&](const Option &option) { return appraiseRack(setup, option.rack, verdict.rack.turn, skill); };
    return static_cast<std::size_t>(std::ranges::max_element(verdict.options, {}, worth) - verdict.options.begin());
}

double appraise(const MatchSetup &setup, const Verdict &verdict, std::size_t player, const Skill &skill)
{
    // A foul has costs beyond the next shot, such as counting towards three.
    const double penalty = verdict.isFoul ? 0.06 : 0;
    const bool isSettled = verdict.options.empty() || verdict.rack.winner;
    return appraiseRack(setup, isSettled ? verdict.rack : verdict.options[bestOption(setup, verdict, skill)].rack,
                        player, skill)
           - penalty;
}

} // namespace baize::ai
