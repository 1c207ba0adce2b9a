#include "cluster.h"
#include "guard.h"
#include "parting.h"
#include "schedule.h"

namespace baize {

/// Takes events from the schedule, has the models resolve them, and records the result.
class Engine {
public:
    const Outcome &run(const Shot &shot, const Resolver &resolver, const RunOptions &options);

private:
    End play(const RunOptions &options);
    void resolve(const Schedule::Next &next, Event &event);
    [[nodiscard]] EventType collide(const Schedule::Next &next);
    [[nodiscard]] BallState askModel(const Schedule::Next &next, const Ball &ball, const Vec3 &normal) const;

    /// Takes from a model's answer what a model may change.
    void accept(Ball &ball, const BallState &answer) const
    {
        ball.state.velocity = answer.velocity;
        ball.state.spin = answer.spin;
        applyDimensionRule(ball, *m_resolver);
    }

    void record(std::size_t index, const BallState &before, Ball &ball)
    {
        if (isInPlay(ball.state.motion))
            settle(ball);
        m_outcome.changes.push_back({index, before, ball.state});
    }

    const Shot *m_shot = nullptr;
    const Resolver *m_resolver = nullptr;
    Schedule m_schedule;
    Cluster m_cluster;
    Outcome m_outcome;
};

const Outcome &Engine::run(const Shot &shot, const Resolver &resolver, const RunOptions &options)
{
    m_shot = &shot;
    m_resolver = &resolver;
    m_outcome.events.clear();
    m_outcome.changes.clear();
    m_outcome.pairs.clear();
    m_outcome.finalStates.clear();
    m_outcome.error.clear();
    m_outcome.eventCount = 0;
    m_outcome.duration = 0;
    m_schedule.start(shot, resolver.constants);
    m_cluster.reset(shot.balls.size());
    try {
        expectEveryModel(resolver);
        m_outcome.end = play(options);
    } catch (const ModelFault &fault) {
        m_outcome.end = End::Failed;
        m_outcome.error = fault.message;
    }
    for (std::size_t ball = 0; ball < shot.balls.size(); ++ball) {
        BallState state = m_schedule.ballAt(ball, m_outcome.duration).state;
        if (m_outcome.end != End::Interrupted && isInPlay(state.motion))
            state = {.position = state.position};
        m_outcome.finalStates.push_back(state);
    }
    return m_outcome;
}

End Engine::play(const RunOptions &options)
{
    const auto &strike = m_shot->strike;
    if (strike && strike->ball >= m_shot->balls.size()) {
        m_outcome.error = "the strike names no ball of the shot";
        return End::Failed;
    }
    const std::size_t limit = options.eventLimit > 0 ? options.eventLimit : 100'000 + 200 * m_shot->balls.size();
    auto next = strike ? Schedule::Next{0, EventType::Strike, strike->ball} : m_schedule.next();
    for (; next.time != never; next = m_schedule.next()) {
        if (m_outcome.eventCount == limit)
            return End::EventLimit;
        Event event{.time = next.time, .type = next.type, .feature = next.feature};
        resolve(next, event);
        m_schedule.redirect(event, m_outcome.changesOf(event));
        m_outcome.duration = event.time;
        ++m_outcome.eventCount;

        if (options.recordEvents)
            m_outcome.events.push_back(event);
        const bool stop = options.stopAfter && options.stopAfter(event, m_outcome);
        if (!options.recordEvents) {
            m_outcome.changes.clear();
            m_outcome.pairs.clear();
        }
        if (stop)
            return End::Interrupted;
    }
    return End::Rest;
}

void Engine::resolve(const Schedule::Next &next, Event &event)
{
    event.firstChange = static_cast<std::uint32_t>(m_outcome.changes.size());
    event.firstPair = static_cast<std::uint32_t>(m_outcome.pairs.size());
    if (next.type == EventType::BallBall) {
        event.type = collide(next);
        event.changeCount = static_cast<std::uint32_t>(m_outcome.changes.size()) - event.firstChange;
        event.pairCount = static_cast<std::uint32_t>(m_outcome.pairs.size()) - event.firstPair;
        return;
    }

    Ball ball = m_schedule.ballAt(next.ball, next.time);
    const BallState before = ball.state;
    const bool isCushion = next.type == EventType::LinearCushion || next.type == EventType::CircularCushion;
    const Vec3 normal
        = isCushion ? Boundary::of(m_shot->table).contactNormal(ball, next.type, next.feature) : Vec3(0, 0, -1);
    if (next.type == EventType::Table)
        ball.state.position.z() = ball.params.radius;
    BallState answer = askModel(next, ball, normal);
    if (next.type == EventType::Table)
        answer.velocity.z() = std::max(answer.velocity.z(), 0.0);

    if (next.type == EventType::OffTable)
        ball.state = answer;
    else if (next.type == EventType::Pocket && answer.motion == Motion::Pocketed)
        ball.state = {.position = answer.position, .motion = Motion::Pocketed};
    else
        accept(ball, answer);
    if (isCushion)
        part(ball, normal);
    record(next.ball, before, ball);
    event.changeCount = 1;
}

BallState Engine::askModel(const Schedule::Next &next, const Ball &ball, const Vec3 &normal) const
{
    const Resolver &resolver = *m_resolver;
    const Constants &constants = resolver.constants;
    const auto rebound = [&](const CushionModel &model) { return model.rebound(ball, {constants, normal}); };
    switch (next.type) {
    case EventType::Strike:
        return guarded("cue_strike", resolver.cueStrike, [&](const CueStrikeModel &model) {
            return model.strike(ball, {constants, m_shot->strike.value_or(Strike()).stroke});
        });
    case EventType::LinearCushion:
        return guarded("linear_cushion", resolver.linearCushion, rebound);
    case EventType::CircularCushion:
        return guarded("circular_cushion", resolver.circularCushion, rebound);
    case EventType::Table:
        return guarded("table", resolver.table,
                       [&](const TableModel &model) { return model.bounce(ball, {constants, normal}); });
    case EventType::Pocket:
        return guarded("pocket", resolver.pocket, [&](const PocketModel &model) {
            const Circle &pocket = m_shot->table.geometry().pockets[static_cast<std::size_t>(next.feature)];
            return model.receive(ball, {constants, pocket.center, pocket.radius});
        });
    case EventType::Transition:
        return guarded("transition", resolver.transition,
                       [&](const TransitionModel &model) { return model.next(ball, {constants}); });
    default:
        return {.position = ball.state.position, .motion = Motion::OffTable};
    }
}

EventType Engine::collide(const Schedule::Next &next)
{
    const Resolver &resolver = *m_resolver;
    Ball first = m_schedule.ballAt(next.ball, next.time);
    Ball second = m_schedule.ballAt(next.partner, next.time);
    const Vec3 normal = separation(second.state.position - first.state.position, 0).away;
    const double closing = std::max((first.state.velocity - second.state.velocity).dot(normal), leastSpeed);
    const double reach
        = guarded("cluster", resolver.cluster, [&](const ClusterModel &model) { return model.reach(closing); });
    if (reach > 0 && m_cluster.resolve(m_schedule, next, reach, resolver, m_outcome))
        return EventType::Cluster;

    const GuardedFriction friction(resolver.ballFriction);
    const StatePair answer = guarded("ball_ball", resolver.ballBall, [&](const BallBallModel &model) {
        return model.collide(first, second, {resolver.constants, friction, normal});
    });
    const StatePair before{first.state, second.state};
    accept(first, answer.first);
    accept(second, answer.second);
    part(first, second, normal);
    record(next.ball, before.first, first);
    record(next.partner, before.second, second);
    return EventType::BallBall;
}

Simulator::Simulator()
    : m_engine(std::make_unique<Engine>())
{
}

Simulator::Simulator(Simulator &&) noexcept = default;
Simulator &Simulator::operator=(Simulator &&) noexcept = default;
Simulator::~Simulator() = default;

const Outcome &Simulator::run(const Shot &shot, const Resolver &resolver, const RunOptions &options)
{
    return m_engine->run(shot, resolver, options);
}

} // namespace baize
