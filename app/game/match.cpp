#include "match.h"

#include "core/random.h"

namespace baize {
namespace {

Option rackNumber(const MatchSetup &setup, std::size_t played, std::size_t breaker)
{
    const Game::Info info = setup.game->info();
    Random seeds(setup.seed);
    seeds.skip(played);
    return {{info.scoring == Scoring::Frames ? Code::NextFrame : Code::NextRack},
            rackFor(setup, seeds.nextSeed(), breaker),
            Ruling{Statement{info.isFreePlay ? Code::FreshRack : Code::ToBreak, breaker}}};
}

Standing scored(const MatchSetup &setup, Standing standing)
{
    Verdict &verdict = standing.verdict;
    if (verdict.options.size() == 1) { // no choice at all
        const Option &only = verdict.options.front();
        verdict.rack = only.rack;
        verdict.ruling.insert(verdict.ruling.end(), only.ruling.begin(), only.ruling.end());
        verdict.options.clear();
    }
    if (!verdict.rack.winner)
        return standing;
    const std::size_t winner = *verdict.rack.winner;
    verdict.options.clear();
    if (++standing.wins.at(winner) >= setup.raceTo || setup.game->info().scoring == Scoring::Points) {
        verdict.ruling.push_back({Code::WinsMatch, winner});
    } else {
        const int played = standing.wins[0] + standing.wins[1];
        const auto count = static_cast<std::size_t>(played);
        verdict.options.push_back(rackNumber(setup, count, count % 2)); // breaks alternate
    }
    return standing;
}

} // namespace

Rack rackFor(const MatchSetup &setup, std::uint64_t seed, std::size_t breaker)
{
    Rack rack = setup.game->rackUp(*setup.table, seed, breaker);
    rack.layout.table = presetTable(*setup.table, setup.pocketSize);
    return rack;
}

Turn turnIn(const MatchSetup &setup, const Standing &standing)
{
    return standing.awaitsShot() ? setup.game->turn(standing.rack()) : Turn();
}

Standing startMatch(const MatchSetup &setup, std::size_t breaker)
{
    Option first = rackNumber(setup, 0, breaker);
    return {{std::move(first.rack), std::move(first.ruling)}};
}

Standing judgeShot(const MatchSetup &setup, const Standing &standing, const Call &call, const ShotRecord &shot)
{
    // No book punishes an accidental miscue, but the player should be told why the ball went astray.
    Verdict verdict = setup.game->judge(standing.rack(), call, shot, setup.raceTo);
    if (shot.first(Fact::Kind::Miscue, shot.cueBall))
        verdict.ruling.insert(verdict.ruling.begin(), {Code::Miscued});
    return scored(setup, {std::move(verdict), standing.wins});
}

Standing chooseOption(const Standing &standing, std::size_t option)
{
    const Option &chosen = standing.verdict.options.at(option);
    return {{chosen.rack, chosen.ruling}, standing.wins};
}

Standing concede(const MatchSetup &setup, const Standing &standing, std::size_t player)
{
    Verdict verdict{standing.rack(), Ruling{Statement{Code::Concedes, player}}};
    verdict.rack.turn = player;
    verdict.rack.winner = verdict.rack.opponent();
    return scored(setup, {std::move(verdict), standing.wins});
}

} // namespace baize
