#include "match.h"

#include "ball_names.h"

#include <fmt/format.h>

#include <random>

namespace baize {
namespace {

/// Practice has no rules to say which ball is struck, so its rack remembers.
constexpr const char *cueBallKey = "cue_ball";

Option rackNumber(const MatchSetup &setup, int played)
{
    std::mt19937_64 seeds(setup.seed);
    seeds.discard(static_cast<unsigned>(played));
    // Breaks alternate. Seeds stay within 32 bits, which any JSON reader keeps exactly.
    const auto breaker = static_cast<std::size_t>(played % 2);
    return {fmt::format("Next {}", setup.game->info().unit), setup.game->rackUp(*setup.table, seeds() >> 33U, breaker),
            setup.players.names.at(breaker) + " to break."};
}

Standing scored(const MatchSetup &setup, Standing standing)
{
    Verdict &verdict = standing.verdict;
    if (verdict.options.size() == 1) { // no choice at all
        verdict.rack = verdict.options.front().rack;
        verdict.ruling = fmt::format("{} {}", verdict.ruling, verdict.options.front().ruling);
        verdict.options.clear();
    }
    if (!verdict.rack.winner)
        return standing;
    const std::size_t winner = *verdict.rack.winner;
    verdict.options.clear();
    if (++standing.wins.at(winner) >= setup.players.raceTo || setup.game->info().unit == "point")
        verdict.ruling += fmt::format(" {} wins the match.", setup.players.names.at(winner));
    else
        verdict.options.push_back(rackNumber(setup, standing.wins[0] + standing.wins[1]));
    return standing;
}

Verdict judgePractice(const Rack &rack, const ShotRecord &shot)
{
    Verdict verdict{afterShot(rack, shot)};
    const auto potted = shot.objectBalls(Fact::Kind::Pot);
    verdict.ruling = potted.empty() ? "" : fmt::format("Potted {}. ", describe(rack.layout, potted));
    if (const auto ejected = shot.objectBalls(Fact::Kind::Ejection); !ejected.empty())
        verdict.ruling += capitalised(describe(rack.layout, ejected)) + " left the table. ";
    if (!shot.after.isUp(shot.cueBall)) {
        takeInHand(verdict.rack.layout, shot.cueBall, Hand::Anywhere);
        const bool isScratch = shot.first(Fact::Kind::Pot, shot.cueBall).has_value();
        verdict.ruling
            += fmt::format("The cue ball {}: drag it where you like. ", isScratch ? "was potted" : "left the table");
    }
    if (verdict.ruling.empty())
        verdict.ruling = rack.layout.table.geometry().pockets.empty() ? "The balls are at rest. " : "Nothing potted. ";
    verdict.ruling.pop_back();
    verdict.rack.hand = Hand::Anywhere;
    return verdict;
}

} // namespace

Rack practiceRack(Layout layout, std::size_t cueBall, bool isBreak)
{
    Rack rack{.layout = std::move(layout), .isBreak = isBreak, .hand = Hand::Anywhere};
    rack.memory[cueBallKey] = static_cast<int>(cueBall);
    return rack;
}

Turn turnIn(const MatchSetup &setup, const Rack &rack)
{
    if (setup.game)
        return setup.game->turn(rack);
    Turn turn{static_cast<std::size_t>(rack.recall(cueBallKey))};
    turn.ballsOn = ballsUp(rack.layout, [&](const std::string &id) { return id != rack.layout.ids[turn.cueBall]; });
    return turn;
}

Standing startMatch(const MatchSetup &setup)
{
    Option first = rackNumber(setup, 0);
    return {{std::move(first.rack), std::move(first.ruling)}};
}

Standing judgeShot(const MatchSetup &setup, const Standing &standing, const Call &call, const ShotRecord &shot)
{
    if (!setup.game)
        return {judgePractice(standing.rack(), shot)};
    return scored(setup, {setup.game->judge(standing.rack(), call, shot, setup.players), standing.wins});
}

Standing chooseOption(const Standing &standing, std::size_t option)
{
    const Option &chosen = standing.verdict.options.at(option);
    return {{chosen.rack, chosen.ruling}, standing.wins};
}

Standing concede(const MatchSetup &setup, const Standing &standing)
{
    Rack rack = standing.rack();
    rack.turn = setup.computers.at(rack.turn) ? rack.opponent() : rack.turn;
    rack.winner = rack.opponent();
    const std::string ruling = setup.players.names.at(rack.turn) + " concedes.";
    return scored(setup, {{std::move(rack), ruling}, standing.wins});
}

} // namespace baize
