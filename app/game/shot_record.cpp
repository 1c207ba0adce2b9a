#include "shot_record.h"

#include "angles.h"
#include "overlaps.h"
#include "placing.h"
#include "table_marks.h"

#include <utility>

namespace baize {
namespace {

/// How often a path is looked at, for what is not an event.
constexpr double lookEvery = 0.002; // s

class Referee {
public:
    Referee(const Layout &before, const Replay &replay, ShotRecord &record)
        : m_before(before)
        , m_replay(replay)
        , m_record(record)
        , m_leanings(before.balls.size())
        , m_legStarts(before.balls.size(), 0)
    {
        for (std::size_t ball = 0; ball < before.balls.size(); ++ball) {
            if (const Clearance nearest = before.table.nearestCushion(before.balls[ball]); nearest.gap < frozenWithin)
                m_leanings[ball] = {before.position(ball), nearest.away, 0};
        }
    }

    void watch(const Event &event, std::size_t index)
    {
        const auto changes = m_replay.outcome().changesOf(event);
        for (const BallChange &change : changes)
            watchLeg(change, event.time, index);
        const std::size_t ball = changes.front().ball;
        const auto note = [&](Fact::Kind kind, std::size_t one, std::size_t other) {
            m_record.facts.push_back({kind, event.time, one, other, index});
        };
        if (event.type == EventType::BallBall)
            note(Fact::Kind::Hit, ball, changes.back().ball);
        for (const BallPair &pair : m_replay.outcome().pairsOf(event))
            note(Fact::Kind::Hit, pair.first, pair.second);
        if (event.type == EventType::LinearCushion || event.type == EventType::CircularCushion)
            note(isFreshCushion(changes.front(), event.time) ? Fact::Kind::Cushion : Fact::Kind::SameCushion, ball, 0);
        if (event.type == EventType::Pocket && !isInPlay(changes.front().after.motion))
            note(Fact::Kind::Pot, ball, static_cast<std::size_t>(event.feature));
        if (event.type == EventType::OffTable)
            note(Fact::Kind::Ejection, ball, 0);
    }

private:
    /// Where and when a ball last touched a cushion.
    struct Leaning {
        Vec3 position;
        Vec3 away;
        double time;
    };

    bool isFreshCushion(const BallChange &change, double time)
    {
        constexpr double visibleGap = 5e-4; // m
        constexpr int looks = 8;

        const Vec3 away = m_before.table.nearestCushion({change.before, m_before.balls[change.ball].params}).away;
        const auto last = std::exchange(m_leanings[change.ball], Leaning{change.before.position, away, time});
        if (!last || last->away.dot(away) < std::cos(20 * degree))
            return true;
        for (int look = 1; look < looks; ++look) {
            const Vec3 position
                = m_replay.stateAt(change.ball, last->time + (time - last->time) * look / looks).position;
            if ((position - last->position).dot(last->away) > visibleGap)
                return true;
        }
        return false;
    }

    /// Looks along the path that the ball has followed since its last event.
    void watchLeg(const BallChange &change, double end, std::size_t event)
    {
        constexpr double mostLooks = 250;

        const double start = std::exchange(m_legStarts[change.ball], end);
        if (change.before.motion == Motion::Stationary || end <= start)
            return;
        const double headString = headSpot(m_before.table.geometry()).x();
        const int looks = static_cast<int>(std::min((end - start) / lookEvery, mostLooks)) + 1;
        bool wasBehind = m_replay.stateAt(change.ball, start).position.x() < headString;
        for (int look = 1; look <= looks; ++look) {
            const double time = start + (end - start) * look / looks;
            const BallState state = look == looks ? change.before : m_replay.stateAt(change.ball, time);
            if (std::exchange(wasBehind, state.position.x() < headString) != (state.position.x() < headString))
                m_record.facts.push_back({Fact::Kind::Crossing, time, change.ball, 0, event});
            if (change.ball == m_record.cueBall && state.motion == Motion::Airborne)
                watchJump(state, time, event);
        }
    }

    /// A jump is over a ball before any hit, or on over the first ball hit before any other impact.
    void watchJump(const BallState &cue, double time, std::size_t event)
    {
        const auto hits = m_record.cueHits();
        const auto cushion = m_record.first(Fact::Kind::Cushion, m_record.cueBall);
        if (m_record.first(Fact::Kind::Jump, m_record.cueBall)
            || (cushion && !hits.empty() && cushion->time > hits.front().time)
            || std::ranges::any_of(hits, [&](const Fact &hit) { return hit.other != hits.front().other; }))
            return;
        for (std::size_t other = 0; other < m_before.balls.size(); ++other) {
            if (other == m_record.cueBall || !m_before.isUp(other) || (!hits.empty() && other != hits.front().other))
                continue;
            const BallState its = m_replay.stateAt(other, time);
            const Vec3 ahead = flat(its.position - cue.position);
            // After a hit the two are still in touch, and only passing over the ball's top is a jump.
            const double reach = m_before.balls[other].params.radius
                                 + (hits.empty() ? m_before.balls[m_record.cueBall].params.radius - frozenWithin : 0);
            if (isInPlay(its.motion) && ahead.norm() < reach && ahead.dot(cue.velocity) < 0)
                m_record.facts.push_back({Fact::Kind::Jump, time, m_record.cueBall, other, event});
        }
    }

    const Layout &m_before;
    const Replay &m_replay;
    ShotRecord &m_record;
    std::vector<std::optional<Leaning>> m_leanings;
    std::vector<double> m_legStarts;
};

} // namespace

ShotRecord recordShot(const Layout &before, const Replay &replay)
{
    const Outcome &outcome = replay.outcome();
    ShotRecord record{replay.shot().strike.value_or(Strike()).ball, {}, before};
    Referee referee(before, replay, record);
    for (std::size_t index = 0; index < outcome.events.size(); ++index)
        referee.watch(outcome.events[index], index);
    std::ranges::stable_sort(record.facts, {}, &Fact::time);

    for (std::size_t ball = 0; ball < before.balls.size(); ++ball) {
        record.after.balls[ball].state = outcome.finalStates[ball];
        if (record.after.isUp(ball))
            record.after.place(ball, record.after.position(ball));
    }
    // At the event limit a ball may have been stopped in the air, above another.
    if (outcome.end != End::Rest)
        std::ignore = pushApart(record.after.table, record.after.balls);
    return record;
}

std::vector<Fact> ShotRecord::all(Fact::Kind kind) const
{
    std::vector<Fact> found;
    std::ranges::copy_if(facts, std::back_inserter(found), [&](const Fact &fact) { return fact.kind == kind; });
    return found;
}

std::optional<Fact> ShotRecord::first(Fact::Kind kind, std::size_t ball) const
{
    const auto found
        = std::ranges::find_if(facts, [&](const Fact &fact) { return fact.kind == kind && fact.ball == ball; });
    return found == facts.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::size_t> ShotRecord::objectBalls(Fact::Kind kind) const
{
    std::vector<std::size_t> balls;
    for (const Fact &fact : all(kind)) {
        if (fact.ball != cueBall && std::ranges::count(balls, fact.ball) == 0)
            balls.push_back(fact.ball);
    }
    return balls;
}

std::vector<Fact> ShotRecord::cueHits() const
{
    std::vector<Fact> hits;
    for (Fact fact : all(Fact::Kind::Hit)) {
        if (fact.other == cueBall)
            std::swap(fact.ball, fact.other);
        if (fact.ball == cueBall)
            hits.push_back(fact);
    }
    return hits;
}

std::vector<Fact> ShotRecord::firstHits() const
{
    std::vector<Fact> hits = cueHits();
    const double last = hits.empty() ? 0 : hits.front().time + sameInstant;
    std::erase_if(hits, [&](const Fact &hit) { return hit.time > last; });
    return hits;
}

std::vector<std::size_t> touching(const Layout &layout, std::size_t ball)
{
    std::vector<std::size_t> found;
    for (std::size_t other = 0; other < layout.balls.size(); ++other) {
        const double reach = layout.balls[ball].params.radius + layout.balls[other].params.radius + frozenWithin;
        if (other != ball && layout.isUp(other) && (layout.position(other) - layout.position(ball)).norm() < reach)
            found.push_back(other);
    }
    return found;
}

} // namespace baize
