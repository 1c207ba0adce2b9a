#include "rehearsal.h"

#include "game/angles.h"
#include "game/cueing.h"

namespace baize::ai {

Rehearsal::Rehearsal(const MatchSetup &setup, Rack rack, const Resolver &resolver)
    : m_setup(setup)
    , m_resolver(resolver)
    , m_rack(std::move(rack))
    , m_turn(turnIn(setup, m_rack))
    , m_shot(m_rack.layout.shot({}))
{
}

void Rehearsal::address(Plan &plan)
{
    m_rack.layout.place(m_turn.cueBall, plan.place);
    plan.strike.stroke.elevation = 0;
    plan.strike.stroke.elevation = clearingElevation(m_rack.layout, plan.strike);
}

const Outcome &Rehearsal::run(const Plan &plan, const RunOptions &options)
{
    ++m_simulations;
    m_rack.layout.place(m_turn.cueBall, plan.place);
    m_shot.balls[m_turn.cueBall] = m_rack.layout.balls[m_turn.cueBall];
    m_shot.strike = plan.strike;
    return m_simulator.run(m_shot, m_resolver, options);
}

std::optional<Vec3> Rehearsal::firstPush(const Plan &plan, std::size_t ball)
{
    const auto isContact = [](const Event &event, const Outcome &) {
        return event.type != EventType::Strike && event.type != EventType::Transition && event.type != EventType::Table;
    };
    const Outcome &outcome = run(plan, {.stopAfter = isContact});
    if (outcome.end != End::Interrupted || outcome.finalStates[ball].velocity.isZero())
        return std::nullopt;
    return flat(outcome.finalStates[ball].velocity).normalized();
}

std::optional<ShotRecord> Rehearsal::play(const Plan &plan)
{
    // A shot that takes longer than this to settle is no shot to choose.
    const Outcome &outcome = run(plan, {.eventLimit = 2000 + 20 * m_shot.balls.size()});
    if (outcome.end != End::Rest)
        return std::nullopt;
    return recordShot(m_rack.layout, m_turn.cueBall, m_resolver.constants, outcome);
}

Verdict Rehearsal::judge(const Call &call, const ShotRecord &record) const
{
    if (m_setup.game)
        return m_setup.game->judge(m_rack, call, record, m_setup.players);
    Verdict verdict{afterShot(m_rack, record), {}, !record.after.isUp(record.cueBall)};
    const auto hits = record.cueHits();
    const bool isCarom = std::ranges::any_of(hits, [&](const Fact &hit) { return hit.other != hits.front().other; });
    const bool scores
        = m_rack.layout.table.geometry().pockets.empty() ? isCarom : !record.objectBalls(Fact::Kind::Pot).empty();
    if (verdict.isFoul || !scores)
        verdict.rack.winner = m_rack.opponent();
    return verdict;
}

bool Rehearsal::isSuccess(const Verdict &verdict) const
{
    return !verdict.isFoul && verdict.rack.winner.value_or(verdict.rack.turn) == m_rack.turn;
}

} // namespace baize::ai
