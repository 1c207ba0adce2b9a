#include "rehearsal.h"

#include "game/cueing.h"
#include "weights.h"

namespace baize::ai {

Rehearsal::Rehearsal(const MatchSetup &setup, Rack rack, const Resolver &resolver, const std::atomic<bool> &isCancelled)
    : m_setup(setup)
    , m_resolver(resolver)
    , m_isCancelled(isCancelled)
    , m_rack(std::move(rack))
    , m_turn(setup.game->turn(m_rack))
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
    if (m_isCancelled)
        throw Failure({Error::Code::Cancelled});
    ++m_simulations;
    m_rack.layout.place(m_turn.cueBall, plan.place);
    m_shot.balls[m_turn.cueBall] = m_rack.layout.balls[m_turn.cueBall];
    m_shot.strike = plan.strike;
    const Outcome &outcome = m_simulator.run(m_shot, m_resolver, options);
    if (outcome.end == End::Failed)
        throw Failure(Error{Error::Code::ModelFailed, Message::verbatim(outcome.error)});
    return outcome;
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
    const Outcome &outcome
        = run(plan, {.eventLimit = weights::budget::mostEvents + weights::budget::eventsPerBall * m_shot.balls.size()});
    if (outcome.end != End::Rest)
        return std::nullopt;
    return recordShot(m_rack.layout, m_turn.cueBall, m_resolver.constants, outcome);
}

Verdict Rehearsal::judge(const Call &call, const ShotRecord &record) const
{
    Verdict verdict = m_setup.game->judge(m_rack, call, record, m_setup.raceTo);
    if (m_setup.game->info().players == 1)
        verdict.rack.hand = Hand::None;
    if (verdict.hasFailed)
        verdict.rack.winner = m_rack.opponent();
    return verdict;
}

} // namespace baize::ai
