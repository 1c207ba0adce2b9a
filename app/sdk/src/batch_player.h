#pragma once

#include "inside.h"

#include <baize/physics/recorded_legs.h>
#include <baize/physics/stroke_preview.h>

#include <numeric>

namespace baize::sdk {

struct BatchData {
    /// Left unset at first, so that it is the threads that fill it which wait for the memory.
    template <class Value> struct Column {
        explicit Column(std::size_t size)
            : storage(std::make_unique_for_overwrite<Value[]>(size)) // NOLINT(modernize-avoid-c-arrays)
            , all(storage.get(), size)
        {
        }

        std::unique_ptr<Value[]> storage; // NOLINT(modernize-avoid-c-arrays): a vector would set its values
        std::span<Value> all;
    };

    BatchData(std::size_t strokes, std::size_t ballCount, bool stopsEarly)
        : balls(ballCount)
        , positions(3 * strokes * balls)
        , velocities(stopsEarly ? positions.all.size() : 0)
        , spins(velocities.all.size())
        , pockets(strokes * balls)
        , onTable(strokes * balls)
        , cushions(strokes * balls)
        , firstContacts(strokes)
        , durations(strokes)
        , atRest(strokes)
    {
    }

    std::size_t balls;
    Column<double> positions;
    Column<double> velocities;
    Column<double> spins;
    Column<std::int32_t> pockets;
    Column<std::uint8_t> onTable;
    Column<std::int32_t> cushions;
    Column<std::int32_t> firstContacts;
    Column<double> durations;
    Column<std::uint8_t> atRest;
    std::vector<Message> warnings;
};

/// Plays strokes of a batch on one thread, and keeps their results.
class BatchPlayer {
public:
    BatchPlayer(const Shot &shot, const BatchOptions &options, const std::atomic<bool> &isStopped, BatchData &results)
        : m_given(shot.engineShot())
        , m_resolver(shot.resolver())
        , m_options(options)
        , m_isStopped(isStopped)
        , m_results(results)
        , m_cueBall(strikerOf(dataOf(shot).job.file))
        , m_shot(m_given)
        , m_indices(m_given.balls.size())
        // The balls at a time between two events are found from the record.
        , m_run{.recordEvents = options.time < HUGE_VAL,
                .stopAfter = [this](const Event &event, const Outcome &soFar) { return endsWith(event, soFar); }}
    {
        std::iota(m_indices.begin(), m_indices.end(), 0);
        m_shot.strike = Strike{m_cueBall, {}};
    }

    BatchPlayer(const BatchPlayer &) = delete;
    BatchPlayer &operator=(const BatchPlayer &) = delete;

    void play(std::size_t index, std::span<const Stroke> strokes)
    {
        if (m_preview && index >= m_previewed) {
            const auto coming = strokes.subspan(index, std::min(StrokePreview::mostStrokes, strokes.size() - index));
            m_preview->preview(coming, m_given.balls[m_cueBall].params, m_resolver.constants);
            m_previewed = index + coming.size();
        }
        if (!m_options.positions.empty())
            layOut(index);
        m_shot.strike->stroke = strokes[index];
        m_contacts.clear();
        m_sinking.clear();
        const Outcome &outcome = m_simulator.run(m_shot, m_resolver, m_run);
        if (outcome.end == End::Failed)
            throw Error(Error::Kind::ModelFailed, fmt::format("strokes[{}]: {}", index, outcome.error));
        keep(index, outcome, outcome.duration > m_options.time ? statesAtTime(outcome) : outcome.finalStates);
    }

private:
    /// Until a stroke is played, its row of the results holds its layout.
    void layOut(std::size_t index)
    {
        m_shot.balls.resize(m_given.balls.size());
        m_indices.clear();
        for (std::size_t ball = 0; ball < m_given.balls.size(); ++ball) {
            const auto place = Vec3::Map(&m_results.positions.all[3 * (index * m_results.balls + ball)]);
            if (std::isnan(place.x()))
                continue;
            if (ball == m_cueBall)
                m_shot.strike->ball = m_indices.size();
            Ball &placed = m_shot.balls[m_indices.size()];
            placed.state = {.position = place};
            placed.params = m_given.balls[ball].params;
            m_indices.push_back(ball);
        }
        m_shot.balls.resize(m_indices.size());
    }

    bool endsWith(const Event &event, const Outcome &soFar)
    {
        if (event.time > m_options.time)
            return true;
        m_contacts.note(event, soFar, m_shot.strike);
        if (m_isStopped.load(std::memory_order_relaxed))
            return true;
        if (!(m_options.until == Until::FirstContact && m_contacts.first)
            && !(m_options.until == Until::FirstPot && !m_contacts.pots.empty()))
            return false;
        // A contact can drive a ball into the slate, and where it goes is known only after that bounce, at the same
        // time.
        for (const auto &[ball, before, after] : soFar.changesOf(event)) {
            std::erase(m_sinking, ball);
            if (after.velocity.z() < 0 && after.position.z() == m_shot.balls[ball].params.radius)
                m_sinking.push_back(ball);
        }
        return m_sinking.empty();
    }

    /// The run has gone one event past the time.
    const std::vector<BallState> &statesAtTime(const Outcome &outcome)
    {
        m_legs.start(m_shot.balls, m_resolver.constants, outcome);
        for (const Event &event : std::span(outcome.events).first(outcome.events.size() - 1))
            m_legs.pass(event);
        m_states.clear();
        for (std::size_t ball = 0; ball < m_shot.balls.size(); ++ball)
            m_states.push_back(m_legs.stateAt(ball, m_options.time));
        return m_states;
    }

    void keep(std::size_t index, const Outcome &outcome, std::span<const BallState> states)
    {
        const std::size_t balls = m_results.balls;
        const auto rowOf = [&](const auto &column, std::size_t each, auto value) {
            const auto row = column.all.subspan(index * balls * each, column.all.empty() ? 0 : balls * each);
            std::ranges::fill(row, value);
            return row;
        };
        const auto positions = m_results.positions.all.subspan(3 * index * balls);
        const auto pockets = rowOf(m_results.pockets, 1, -1);
        const auto onTable = rowOf(m_results.onTable, 1, std::uint8_t{0});
        const auto cushions = rowOf(m_results.cushions, 1, 0);
        const bool hasMotion = !m_results.velocities.all.empty();
        const auto velocities = hasMotion ? rowOf(m_results.velocities, 3, 0.0) : std::span<double>();
        const auto spins = hasMotion ? rowOf(m_results.spins, 3, 0.0) : std::span<double>();

        bool isAtRest = outcome.end != End::EventLimit;
        for (auto ball = m_indices.begin(); const BallState &state : states) {
            Vec3::Map(&positions[3 * *ball]) = state.position;
            onTable[*ball] = isInPlay(state.motion) ? 1 : 0;
            if (hasMotion && state.motion != Motion::Stationary && isInPlay(state.motion)) {
                Vec3::Map(&velocities[3 * *ball]) = state.velocity;
                Vec3::Map(&spins[3 * *ball]) = state.spin;
                isAtRest = false;
            }
            ++ball;
        }
        for (const Contacts::Contact &pot : m_contacts.pots)
            pockets[m_indices[pot.ball]] = pot.feature;
        for (const Contacts::Contact &cushion : m_contacts.cushions)
            ++cushions[m_indices[cushion.ball]];
        const auto &first = m_contacts.first;
        m_results.firstContacts.all[index] = first ? static_cast<std::int32_t>(m_indices[first->ball]) : -1;
        m_results.durations.all[index] = std::min(outcome.duration, m_options.time);
        m_results.atRest.all[index] = isAtRest ? 1 : 0;
    }

    const baize::Shot &m_given;
    const Resolver &m_resolver;
    const BatchOptions &m_options;
    const std::atomic<bool> &m_isStopped;
    BatchData &m_results;
    std::size_t m_cueBall;
    baize::Shot m_shot;
    std::vector<std::size_t> m_indices; ///< for each ball of `m_shot`, its index in the given one
    RunOptions m_run;
    const StrokePreview *m_preview = StrokePreview::of(m_resolver);
    std::size_t m_previewed = 0; ///< the first stroke that it has not been shown
    Simulator m_simulator;
    Contacts m_contacts;
    std::vector<std::size_t> m_sinking;
    RecordedLegs m_legs;
    std::vector<BallState> m_states;
};

} // namespace baize::sdk
