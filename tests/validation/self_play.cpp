#include "self_play.h"

#include "ai/appraisal.h"
#include "match/referee.h"
#include "play/computer.h"
#include "support/bout.h"
#include "support/fixtures.h"

#include <QtConcurrentMap>

namespace baize::test {
namespace {

ai::Skill strikerIn(const Pairing &pairing, std::size_t player)
{
    const ai::Skill &own = ai::skillOf(pairing.levels.at(player));
    ai::Skill skill = player == 0 && pairing.guidedAim ? ai::skillAt(*pairing.guidedAim) : own;
    skill.speed = own.speed;
    return skill;
}

double luckOf(const Snapshot &now, const ai::Plan &meant, const Stroke &struck, const ai::Skill &skill,
              ai::Appraiser &appraiser, Random &random)
{
    constexpr int slips = 48; // leaves a seventh of the noise

    const std::atomic<bool> isCancelled = false;
    ai::Rehearsal rehearsal(now.setup(), now.rack(), now.physics->resolver, isCancelled);
    const auto chanceAfter = [&](const ai::Plan &plan) {
        const auto verdict = rehearsal.verdictOn(plan);
        return (verdict ? appraiser.chancesIn(*verdict) : appraiser.chancesIn(now.rack()))(0);
    };
    ai::Plan played = meant;
    played.strike.stroke = struck;
    double luck = chanceAfter(played);
    for (int count = 0; count < slips; ++count)
        luck -= chanceAfter(rehearsal.slipped(meant, skill, random)) / slips;
    return luck;
}

PlayedRack played(MatchSetup setup, const Pairing &pairing, std::size_t breaker, std::shared_ptr<const Physics> physics)
{
    constexpr std::size_t mostSteps = 1500;
    constexpr int usualRacks = 10; // behind a person's rating

    const auto &[first, second] = pairing.levels;
    setup.computers = {first, second};
    if (pairing.guidedAim) {
        setup.computers[0].reset();
        setup.ratings[0] = PlayerRating{1.0 * rungOf(first).rating, usualRacks};
    }
    const double own = rungOf(first).rating;
    ai::Appraiser appraiser(setup, {std::midpoint(own, pairing.guidedAim.value_or(own)), 1.0 * rungOf(second).rating});
    Random random(~setup.seed); // apart from the stream that the computer strikes by
    Snapshot now = firstSnapshot(MatchHistory::from(setup, startMatch(setup, breaker)), std::move(physics));
    std::map<std::size_t, double> luck;
    while (!now.rack().winner && now.history.cursor() < mostSteps) {
        const std::size_t player = now.rack().turn;
        Decision decision = valueOf(decide(now, pairing.levels.at(player), false));
        if (auto *shoot = std::get_if<action::Shoot>(&decision.action)) {
            const ai::Plan &plan = decision.plan.value();
            const ai::Skill skill = strikerIn(pairing, player);
            shoot->isAided = player == 0 && pairing.guidedAim;
            if (shoot->isAided)
                shoot->stroke = skill.execute(plan.strike.stroke, setup.table->ball.radius, random, plan.cushions);
            luck[now.history.cursor() + 1] = luckOf(now, plan, shoot->stroke.value(), skill, appraiser, random);
        }
        now = valueOf(apply(now, Seat::of(player), decision.action, now.time));
    }
    return {now.history, luck};
}

} // namespace

double PlayedRack::deservedFrom(std::size_t step) const
{
    double result = winner().value() == 0 ? 1 : 0;
    for (const auto &[own, gain] : luck)
        result -= own >= step ? gain : 0;
    return result;
}

std::vector<PlayedRack> selfPlayed(const Game &game, std::span<const Pairing> pairings, std::uint64_t seed)
{
    const Game::Info info = game.info();
    const auto physics = physicsOf(preset("realistic", info.table));
    std::vector<std::optional<PlayedRack>> finished(pairings.size());
    std::atomic<std::size_t> next = 0;
    std::vector<int> threads(static_cast<std::size_t>(QThread::idealThreadCount()));
    // Racks differ too much in length to be dealt out in blocks.
    QtConcurrent::blockingMap(threads, [&](int) {
        for (std::size_t index = next++; index < pairings.size(); index = next++) {
            const int race = info.scoring == Scoring::Points ? info.usualRace : 1;
            const MatchSetup setup{&game, tablesFor(game).front(), {"A", "B"}, race, (seed << 20U) + index};
            finished[index] = played(setup, pairings[index], index % 2, physics);
        }
    });
    std::vector<PlayedRack> racks;
    racks.reserve(finished.size());
    for (auto &rack : finished)
        racks.push_back(std::move(rack.value()));
    return racks;
}

std::vector<MatchHistory> selfPlayed(std::array<Level, 2> levels, std::size_t racks, std::uint64_t seed)
{
    std::vector<MatchHistory> matches;
    for (const PlayedRack &rack : selfPlayed(*findGame("8-ball"), std::vector(racks, Pairing{levels}), seed))
        matches.emplace_back(rack.history).setup.computers = {};
    return matches;
}

} // namespace baize::test
