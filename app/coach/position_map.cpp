#include "position_map.h"

#include "ai/skill.h"
#include "ai/weights.h"
#include "rules/drills/drill.h"
#include "rules/practice.h"
#include "table/cueing.h"

namespace baize::coach {
namespace {

double bestPotIn(const Rack &rack, const Turn &turn)
{
    const ai::ShotFinder finder(rack, turn, ai::skillOf(anchorLevel));
    double best = 0;
    for (std::size_t count = 0; count < std::min(turn.ballsOn.size(), ai::weights::sight::mostBalls); ++count)
        best = std::max(best, finder.chanceNow(turn.ballsOn[count]));
    return best;
}

/// From a soft roll to a firm stroke, with any tip inside the miscue ring.
std::vector<Stroke> strokesForPosition(double cuePerBall)
{
    constexpr double slowest = 0.6; // m/s of the ball
    constexpr int speeds = 30;
    constexpr double tipStep = 0.15; // radii

    std::vector<Stroke> strokes;
    for (const double side : {0.0, -2 * tipStep, 2 * tipStep}) {
        for (int height = -3; height <= 3; ++height) {
            for (int count = 0; count <= speeds && !isPastMiscueRing(side, height * tipStep); ++count)
                strokes.push_back({cuePerBall * std::lerp(slowest, firmSpeed, std::pow(1.0 * count / speeds, 1.5)), 0,
                                   0, side, height * tipStep});
        }
    }
    return strokes;
}

std::vector<double> easeOver(const PositionMap &map, const MatchSetup &setup, Rack next)
{
    next.hand = Hand::None;
    const Turn turn = turnIn(setup, next);
    const Vec3 margin = Vec3(1, 1, 0) * next.layout.balls[turn.cueBall].params.radius;
    std::vector<double> ease;
    for (std::size_t row = 0; row < PositionMap::rows && !turn.ballsOn.empty(); ++row) {
        for (std::size_t column = 0; column < PositionMap::columns; ++column) {
            next.layout.place(turn.cueBall, map.pointAt(column, row).cwiseMax(margin).cwiseMin(map.size - margin));
            ease.push_back(bestPotIn(next, turn));
        }
    }
    return ease;
}

/// The rack after the pot, had it moved no other ball.
Rack undisturbed(Rack after, const Layout &before, const ai::Idea &pot)
{
    for (const std::size_t ball : before.ballsUp()) {
        if (ball != pot.potted && ball != pot.ball)
            after.layout.balls[ball] = before.balls[ball];
    }
    return after;
}

std::optional<PositionMap> mapFor(const MatchSetup &setup, const Rack &rack, const ai::Idea &pot,
                                  const Resolver &resolver, const std::atomic<bool> &isCancelled)
{
    ai::Rehearsal rehearsal(setup, rack, resolver, isCancelled);
    const Turn &turn = rehearsal.turn();
    const TableGeometry &table = rack.layout.table.geometry();
    const Call call = turn.callable.empty() ? Call() : Call{pot.potted, turn.callsPocket ? pot.pocket : std::nullopt};
    PositionMap map{{table.length, table.width, 0}, {}, {}};
    std::optional<Rack> next;
    for (const Stroke &stroke : strokesForPosition(cueSpeedFor(1, rack.layout.balls[turn.cueBall].params, resolver))) {
        ai::Plan plan = aimed({rack.layout.position(turn.cueBall), {turn.cueBall, stroke}, call},
                              directionOf(lineToGhost(rack.layout, turn.cueBall, pot)));
        rehearsal.address(plan);
        const auto shot = rehearsal.play(aimed(plan, aimFor(rehearsal, plan, pot)));
        if (!shot || !isMade(pot, *shot))
            continue;
        if (const Verdict verdict = rehearsal.judge(call, *shot); rehearsal.isSuccess(verdict)) {
            map.reached.push_back(flat(shot->after.position(turn.cueBall)));
            if (!next && shot->objectBalls(Fact::Kind::Pot).size() == 1 && verdict.options.empty()
                && !verdict.rack.winner)
                next = undisturbed(verdict.rack, rack.layout, pot);
        }
    }
    if (next)
        map.ease = easeOver(map, setup, std::move(*next));
    return map.reached.empty() ? std::nullopt : std::optional(std::move(map));
}

} // namespace

double easeOf(const MatchSetup &setup, const Rack &rack)
{
    return bestPotIn(rack, turnIn(setup, rack));
}

Result<std::optional<PositionMap>> mapPosition(const MatchSetup &setup, const Rack &rack, const ai::Idea &pot,
                                               const Resolver &resolver, const std::atomic<bool> &isCancelled)
{
    // A drill's goal would hide every resting place but its own.
    MatchSetup rules = setup;
    Rack table = rack;
    if (rack.drill) {
        const Game *game = exerciseOf(rack).game;
        rules = {game ? game : &practiceGame(), setup.table, {}, endlessRace};
        table.drill.reset();
    }
    return attempt([&] { return mapFor(rules, table, pot, resolver, isCancelled); });
}

} // namespace baize::coach
