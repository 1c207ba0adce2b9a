#include "ball_order.h"
#include "cloth.h"
#include "contacts/cluster.h"
#include "contacts/cueing.h"
#include "contacts/flags.h"
#include "contacts/guard.h"
#include "contacts/jam.h"
#include "contacts/parting.h"
#include "invariants.h"
#include "search/schedule.h"

#include <baize/physics/processor.h>

namespace baize {

/// Takes events from the schedule, has the models resolve them, and records the result.
class Engine {
public:
    const Outcome &run(const Shot &given, const Resolver &resolver, const RunOptions &options);

private:
    End play(const RunOptions &options);
    [[nodiscard]] Schedule::Next nextEvent();
    void changeMotion(std::size_t index, Event &event, FlagCollector &flags);
    void meet(const Schedule::Next &next, Event &event, FlagCollector &flags);
    [[nodiscard]] EventType collide(const Schedule::Next &next);
    void resolveAlone(const Schedule::Next &next, Event &event);
    void meetPocket(Ball &ball, Event &event) const;
    void meetSurface(std::size_t index, Ball &ball, Event &event);
    [[nodiscard]] BallState askModel(const Event &event, const Ball &ball, const Vec3 &normal) const;
    void takeOut(Ball &ball, Event &event, int pocket) const;
    void expectNoRunaway(const Event &event) const;
    void clearDetails();

    [[nodiscard]] const Boundary &boundary() const { return Boundary::of(m_shot->table); }
    [[nodiscard]] bool isSolid() const { return m_resolver->surface.model && m_resolver->dimensions == 3; }

    void record(std::size_t index, const BallState &before, Ball &ball)
    {
        if (isInPlay(ball.state.motion))
            settle(ball);
        m_outcome.changes.emplace_back(index, before, ball.state);
    }

    const Shot *m_shot = nullptr;
    const Resolver *m_resolver = nullptr;
    BallOrder m_order;
    bool m_isSorted = false; ///< `m_shot` is the order's
    std::size_t m_struck = 0;
    Schedule m_schedule;
    Cluster m_cluster;
    Cueing m_cueing;
    Jam m_jam;
    std::vector<int> m_surfaceHits; ///< by ball; empty until there is one
    Outcome m_outcome;
};

void Engine::clearDetails()
{
    m_outcome.changes.clear();
    m_outcome.pairs.clear();
    m_outcome.touches.clear();
    m_outcome.flags.clear();
}

const Outcome &Engine::run(const Shot &given, const Resolver &resolver, const RunOptions &options)
{
    // Models that take contacts one by one have always taken them in the file's order, and their results are fixed.
    m_cluster.start(resolver);
    m_isSorted = m_cluster.takesCushions();
    const Shot &shot = m_isSorted ? m_order.sort(given) : given;
    m_shot = &shot;
    m_resolver = &resolver;
    m_outcome.events.clear();
    clearDetails();
    m_outcome.error.clear();
    m_outcome.eventCount = 0;
    m_outcome.duration = 0;
    quickly([&] { m_schedule.start(shot, resolver.constants, isSolid()); });
    m_cluster.reset(shot);
    m_cueing.start(shot, resolver);
    m_jam.start(shot, resolver);
    m_surfaceHits.clear();
    try {
        expectEveryModel(resolver);
        if (!isLevel(resolver.cloth))
            m_schedule.layCloth(resolver.cloth);
        m_outcome.end = quickly([&] { return play(options); });
    } catch (const ModelFault &fault) {
        m_outcome.end = End::Failed;
        m_outcome.error = fault.message;
    }
    assert(m_outcome.end != End::Rest || !options.recordEvents || m_outcome.events.size() == m_outcome.eventCount);
    m_outcome.finalStates.resize(shot.balls.size());
    const bool isStopped = m_outcome.end != End::Interrupted;
    for (std::size_t ball = 0, count = shot.balls.size(); ball < count; ++ball) {
        BallState &state = m_outcome.finalStates[m_isSorted ? m_order.indexInShot(ball) : ball];
        m_schedule.takeFinalState(ball, m_outcome.duration, isStopped, state);
        assert(m_outcome.end != End::Rest || state.motion == Motion::Stationary || !isInPlay(state.motion));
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
    m_struck = strike ? strike->ball : 0;
    const std::size_t limit = options.eventLimit > 0 ? options.eventLimit : 100'000 + 200 * m_shot->balls.size();
    FlagCollector flags(m_outcome.flags);
    for (Event event;;) {
        const Schedule::Next next = nextEvent();
        if (next.time == never)
            return End::Rest;
        if (m_outcome.eventCount == limit)
            return End::EventLimit;
        assert(next.time >= m_outcome.duration && "events come in the order of their times");
        event.time = next.time;
        event.type = next.type;
        event.feature = next.feature;
        if (next.type == EventType::Transition)
            changeMotion(next.ball, event, flags);
        else
            meet(next, event, flags);
        m_outcome.duration = event.time;
        ++m_outcome.eventCount;

        if (options.recordEvents)
            m_outcome.events.push_back(event);
        const bool stop = options.stopAfter && options.stopAfter(event, m_outcome);
        if (options.recordEvents) {
            event.firstChange += event.changeCount;
            event.firstPair += event.pairCount;
            event.firstTouch += event.touchCount;
            event.firstFlag += event.flagCount;
        } else {
            clearDetails();
        }
        if (stop)
            return End::Interrupted;
        if (next.type != EventType::Transition)
            m_schedule.foresee(event.time);
    }
}

Schedule::Next Engine::nextEvent()
{
    if (m_jam.isAboutToGrip()) [[unlikely]]
        return {m_outcome.duration, EventType::Cluster};
    if (m_outcome.eventCount == 0 && m_shot->strike) [[unlikely]]
        return {0, EventType::Strike, m_struck, m_struck};
    return m_schedule.nextBefore({m_cueing.catchesUpAt(), EventType::Strike, m_struck, m_struck});
}

/// Half of all events are of this kind, which has one ball and no pairs or touches.
[[gnu::flatten]] void Engine::changeMotion(std::size_t index, Event &event, FlagCollector &flags)
{
    Ball ball = m_schedule.ballAt(index, event.time);
    const BallState before = ball.state;
    if (m_schedule.isLevel() || endLeg(ball))
        accept(ball, askModel({.type = EventType::Transition}, ball, Vec3::Zero()), *m_resolver);
    settle(ball);
    m_outcome.changes.emplace_back(index, before, ball.state);
    event.changeCount = 1;
    event.pairCount = event.touchCount = 0;
    event.flagCount = flags.endEvent();

    BallChange &change = m_outcome.changes.back();
    assertSound({&change, 1}, *m_shot);
    if (isRacing(ball.state)) [[unlikely]]
        expectNoRunaway(event);
    m_schedule.redirect(event.time, index, ball.state);
    flags.dropSinceEvent();
    m_cueing.watch(m_schedule, event, {&change, 1});
    if (m_isSorted)
        change.ball = m_order.indexInShot(index);
}

void Engine::meet(const Schedule::Next &next, Event &event, FlagCollector &flags)
{
    if (const auto type
        = m_outcome.eventCount < Jam::patience ? std::nullopt : m_jam.resolve(m_schedule, next, m_outcome))
        event.type = *type;
    else if (next.type == EventType::BallBall)
        event.type = collide(next);
    else if (next.type == EventType::Strike && m_cueing.isFollowed())
        m_cueing.strike(m_schedule, next, m_outcome);
    else
        resolveAlone(next, event);
    const auto sizeOf = [](const auto &details) { return static_cast<std::uint32_t>(details.size()); };
    event.changeCount = sizeOf(m_outcome.changes) - event.firstChange;
    event.pairCount = sizeOf(m_outcome.pairs) - event.firstPair;
    event.touchCount = sizeOf(m_outcome.touches) - event.firstTouch;
    event.flagCount = flags.endEvent();

    const auto changes = m_outcome.changesOf(event);
    assertSound(changes, *m_shot);
    if (std::ranges::any_of(changes, [](const BallChange &change) { return isRacing(change.after); })) [[unlikely]]
        expectNoRunaway(event);
    m_schedule.redirect(event, changes);
    flags.dropSinceEvent();
    m_cueing.watch(m_schedule, event, changes);
    if (m_isSorted)
        m_order.restore(event, m_outcome);
}

[[gnu::noinline, gnu::cold]] void Engine::expectNoRunaway(const Event &event) const
{
    // A cue model may have a cue of its own, but hardly one this many times as heavy.
    constexpr double heaviestCue = 10;

    const Resolver &resolver = *m_resolver;
    EnergyAudit audit(resolver.constants);
    for (const BallChange &change : m_outcome.changesOf(event))
        audit.add({change.before, m_shot->balls[change.ball].params}, change.after);
    if (event.type == EventType::Strike)
        audit.allow(heaviestCue * resolver.constants.cueMass * std::pow(m_shot->strike->stroke.speed, 2) / 2);
    // No model is asked as a ball leaves the table, so none can be blamed for that event.
    if (const auto *role = std::ranges::find(allRoles, event.type, &Role::event); role != allRoles.end())
        audit.expectNoGain(role->key, role->idIn(resolver));
}

void Engine::resolveAlone(const Schedule::Next &next, Event &event)
{
    Ball ball = m_schedule.ballAt(next.ball, next.time);
    if (isCushion(next.type) && m_cluster.resolveAtCushion(m_schedule, next, ball, m_outcome))
        return;
    const BallState before = ball.state;
    if (next.type == EventType::OffTable) {
        takeOut(ball, event, -1);
    } else if (next.type == EventType::Pocket) {
        meetPocket(ball, event);
    } else if (next.type == EventType::Surface) {
        meetSurface(next.ball, ball, event);
    } else if (isCushion(next.type)) {
        const Vec3 normal = boundary().contactNormal(ball, next.type, next.feature);
        accept(ball, askModel(event, ball, normal), *m_resolver);
        part(ball, normal);
    } else {
        if (next.type == EventType::Table)
            ball.state.position.z() = ball.params.radius;
        BallState answer = askModel(event, ball, Vec3(0, 0, -1));
        if (next.type == EventType::Table)
            answer.velocity.z() = std::max(answer.velocity.z(), 0.0);
        accept(ball, answer, *m_resolver);
    }
    // A ball down a pocket that has too little energy left to climb back to the cloth is potted there and then.
    if (ball.state.position.z() < ball.params.radius - leastHeight && ball.state.motion == Motion::Airborne
        && energy(ball, m_resolver->constants) < 0)
        takeOut(ball, event, boundary().pocketUnder(ball.state.position, ball.params.radius));
    record(next.ball, before, ball);
}

[[gnu::noinline]] void Engine::meetPocket(Ball &ball, Event &event) const
{
    const auto pocket = static_cast<std::size_t>(event.feature);
    const auto hasBack = [&] { return isSolid() && boundary().solid().hasBack(pocket); };
    if (ball.state.motion == Motion::Airborne && hasBack()) {
        takeOut(ball, event, event.feature);
        return;
    }
    const auto isSureToStay = [&] {
        const auto holdingSpeed = [](const SurfaceModel &model) { return model.holdingSpeed(); };
        return boundary().solid().isGoingDown(pocket, ball.state.velocity)
               && ball.state.velocity.norm() <= guarded("surface", m_resolver->surface, holdingSpeed);
    };
    if (const BallState answer = askModel(event, ball, Vec3(0, 0, -1)); answer.motion != Motion::Pocketed) {
        accept(ball, answer, *m_resolver);
    } else if (hasBack() && !isSureToStay() && boundary().solid().isAtRim(pocket, ball.state.position)) {
        event.type = EventType::Surface;
        event.feature = boundary().solid().rimPiece(pocket);
        ball.state.velocity.z() = -2 * leastSpeed; // the least fall that is a flight
    } else {
        ball.state = {.position = answer.position, .motion = Motion::Pocketed};
    }
}

[[gnu::noinline]] void Engine::meetSurface(std::size_t index, Ball &ball, Event &event)
{
    // Ten seconds of hopping. A ball that takes more is wedged, and has died where it is.
    constexpr int mostHits = 1000;

    const Vec3 normal = boundary().contactNormal(ball, event.type, event.feature);
    // Rounding can put a ball a hair across the border between a jaw and its lining since it was foreseen.
    const int surface = boundary().surfaceAt(ball.state.position, ball.params.radius, event.feature);
    event.feature = surface < 0 ? event.feature : surface;
    const double energyBefore = energy(ball, m_resolver->constants);
    const BallState answer = askModel(event, ball, normal);
    ball.state.velocity = answer.velocity;
    ball.state.spin = answer.spin;
    keepHopping(ball, normal, energyBefore - energy(ball, m_resolver->constants));

    m_surfaceHits.resize(m_shot->balls.size());
    const bool isWedged = ++m_surfaceHits[index] > mostHits;
    const bool isOnTop = ball.state.position.z() > m_shot->table.geometry().noseHeight;
    if (isWedged || (isOnTop && hasDied(ball, normal)))
        takeOut(ball, event, isWedged ? boundary().pocketUnder(ball.state.position, 0) : -1);
}

/// Turns the event into the ball's last: into this pocket, or with -1 off the table.
[[gnu::noinline]] void Engine::takeOut(Ball &ball, Event &event, int pocket) const
{
    event.type = pocket < 0 ? EventType::OffTable : EventType::Pocket;
    event.feature = pocket;
    const BallState answer = pocket < 0 ? ball.state : askModel(event, ball, Vec3(0, 0, -1));
    ball.state = {.position = answer.motion == Motion::Pocketed ? answer.position : ball.state.position,
                  .motion = pocket < 0 ? Motion::OffTable : Motion::Pocketed};
}

BallState Engine::askModel(const Event &event, const Ball &ball, const Vec3 &normal) const
{
    const Resolver &resolver = *m_resolver;
    const Constants &constants = resolver.constants;
    const TableGeometry &geometry = boundary().geometry();
    const auto feature = static_cast<std::size_t>(event.feature);
    switch (event.type) {
    case EventType::Strike:
        return guarded("cue_strike", resolver.cueStrike, [&](const CueStrikeModel &model) {
            return model.strike(ball, {constants, m_shot->strike.value_or(Strike()).stroke});
        });
    case EventType::LinearCushion:
    case EventType::CircularCushion:
        return askCushion(resolver, geometry, {0, event.type, event.feature}, ball, normal);
    case EventType::Table:
        return guarded("table", resolver.table,
                       [&](const TableModel &model) { return model.bounce(ball, {constants, normal}); });
    case EventType::Surface:
        return guarded("surface", resolver.surface, [&](const SurfaceModel &model) {
            const Surface &surface = boundary().solid().surfaces()[feature];
            return model.bounce(ball, surface.part, {constants, normal, surface.id});
        });
    case EventType::Pocket:
        return guarded("pocket", resolver.pocket, [&](const PocketModel &model) {
            const Circle &pocket = geometry.pockets[feature];
            return model.receive(ball, {constants, pocket.center, pocket.radius, pocket.id});
        });
    default:
        return guarded("transition", resolver.transition,
                       [&](const TransitionModel &model) { return model.next(ball, {constants}); });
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
    const auto reachesOthers
        = [&](const Ball &ball) { return Gathering::reachesOthers(m_schedule, next, ball, reach); };
    if (reach > 0 && (reachesOthers(first) || reachesOthers(second))
        && m_cluster.resolve(m_schedule, next, reach, m_outcome))
        return EventType::Cluster;

    const GuardedFriction friction(resolver.ballFriction);
    const StatePair answer = guarded("ball_ball", resolver.ballBall, [&](const BallBallModel &model) {
        return model.collide(first, second, {resolver.constants, friction, normal});
    });
    const StatePair before{first.state, second.state};
    accept(first, answer.first, resolver);
    accept(second, answer.second, resolver);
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
