#include "track_model.h"

#include "table/table_marks.h"

#include <baize/physics/motion.h>

#include <numeric>

namespace baize::fit {
namespace {

/// A millimetre in the place of a ball that is hit early turns its path by a degree, which no stroke makes up for.
std::vector<std::size_t> firstToMove(const TrackedShot &tracked)
{
    constexpr std::size_t most = 3; // each costs two more terms

    std::vector<std::size_t> balls(tracked.rests.size());
    std::iota(balls.begin(), balls.end(), 0);
    std::erase_if(balls, [&](std::size_t ball) { return tracked.rests[ball].until == HUGE_VAL; });
    std::ranges::stable_sort(balls, {}, [&](std::size_t ball) { return tracked.rests[ball].until; });
    balls.resize(std::min(balls.size(), most));
    return balls;
}

/// On a full table, the samples of the balls that never move would crowd out the rest.
std::vector<Sample> tellingSamples(const TrackedShot &tracked)
{
    constexpr double seldom = 1; // s between the samples of a ball at rest
    const double visibly = 5 * tracked.noise;

    std::vector<Sample> lastKept;
    for (std::size_t ball = 0; ball < tracked.layout.balls.size(); ++ball)
        lastKept.push_back({0, ball, flat(tracked.layout.position(ball))});
    std::vector<Sample> kept;
    for (const Sample &sample : tracked.samples) {
        Sample &last = lastKept[sample.ball];
        // The cue ball's first samples give the time of the strike, even if it has not yet moved in them.
        const bool isAtStrike = sample.ball == tracked.cueBall && sample.time > 0 && last.time == 0;
        if (isAtStrike || sample.time - last.time >= seldom || (sample.position - last.position).norm() > visibly)
            kept.push_back(last = sample);
    }
    return kept;
}

/// How far a simulation is expected to be from the real balls, so long after the strike. It strays with every cushion
/// and hit, so the first samples count for most. The numbers were tuned on real shots, and on shots that were simulated
/// on other cloth, so that the second keep their speed within 5% at the least cost to the first.
double strayAfter(double time, double drift)
{
    constexpr double wellUnderWay = 0.8; // s
    constexpr double calibration = 2e-3; // m: the most that is put down to the camera's view of the table
    constexpr double shareAtOnce = 0.15;
    constexpr double laterMargin = 1.5;
    constexpr double mostDistrust = 4; // times, for physics that is plainly not the table's

    const double later = laterMargin * drift * std::clamp(drift / usualDrift, 1.0, mostDistrust);
    return std::hypot(std::min(shareAtOnce * drift, calibration),
                      later * std::pow(std::clamp(time / wellUnderWay, 0.0, 1.0), 3));
}

} // namespace

double smallStepIn(Eigen::Index term)
{
    constexpr std::array steps{5e-4, 0.002 * degree, 0.03 * degree, 5e-4, 5e-4, 1e-4};
    constexpr double shiftStep = 1e-5; // m

    return term < FirstShift ? steps.at(static_cast<std::size_t>(term)) : shiftStep;
}

TrackModel::TrackModel(const TrackedShot &tracked, const Resolver &resolver, Premise premise)
    : premise(premise)
    , m_tracked(tracked)
    , m_resolver(resolver)
    , m_shifted(firstToMove(tracked))
    , m_telling(tellingSamples(tracked))
    , m_shot(tracked.layout.shot(Strike{tracked.cueBall, {}}))
    , m_alone{m_shot.table, {m_shot.balls[tracked.cueBall]}, {}}
{
    m_alone.balls.front().state.position.head<2>() = centreSpot(m_shot.table.geometry()).head<2>();
}

void TrackModel::watch(double horizon, std::size_t count, double drift)
{
    constexpr std::ptrdiff_t fewest = 3;

    const auto last = std::ranges::upper_bound(m_telling, m_tracked.roughDelay + horizon, {}, &Sample::time);
    std::vector seen(m_telling.begin(), std::max(last, m_telling.begin() + std::min(fewest, std::ssize(m_telling))));
    // Balls take turns in time order, so even steps through that could land on one ball alone.
    std::ranges::stable_sort(seen, {}, &Sample::ball);
    const std::size_t taken = std::min(count, seen.size());
    m_watched.clear();
    for (std::size_t index = 0; index < taken; ++index)
        m_watched.push_back(seen[(2 * index + 1) * seen.size() / (2 * taken)]);
    std::ranges::stable_sort(m_watched, {}, &Sample::time);

    m_drift = drift;
    m_weights.resize(2 * sampleCount());
    for (Eigen::Index row = 0; const Sample &sample : m_watched)
        m_weights.segment<2>(2 * row++).fill(
            1 / std::hypot(m_tracked.noise, strayAfter(sample.time - m_tracked.roughDelay, drift)));
    m_residuals.resize(residualCount());
}

double TrackModel::delayOf(const Vector &guess) const
{
    return premise.isStruckAtStart ? 0 : std::abs(guess[Delay]);
}

Vec3 TrackModel::launchOf(const Stroke &stroke)
{
    m_alone.strike = Strike{0, stroke};
    const Outcome &trial = m_simulator.run(m_alone, m_resolver, {.eventLimit = 1});
    return trial.changes.empty() ? Vec3::UnitX() : flat(trial.changes.front().after.velocity);
}

void TrackModel::setUp(const Vector &guess)
{
    constexpr double widestTip = 0.58;       // radii: the most that has been measured without a miscue, and a little
    constexpr double steepest = 85 * degree; // of a massé

    const double scale = widestTip / std::max(std::hypot(guess[Side], guess[Height]), widestTip);
    const double elevation = std::min(std::abs(guess[Elevation]), premise.isRaised ? steepest : steepestLevelCue);
    Stroke stroke{1, 0, premise.elevation.value_or(elevation), scale * guess[Side], scale * guess[Height]};
    // A trial stroke along x shows how the cue's speed and direction become the ball's.
    const Vec3 launch = launchOf(stroke);
    stroke.speed = std::clamp(guess[Speed] / (launch.norm() + 1e-9), 0.01, 20.0);
    stroke.direction = guess[Heading] - directionOf(launch);
    m_shot.strike = Strike{m_tracked.cueBall, stroke};

    m_shot.balls = m_tracked.layout.balls;
    for (Eigen::Index term = FirstShift; const std::size_t ball : m_shifted) {
        const Vec3 shift(guess[term], guess[term + 1], 0);
        // Each keeps out of the others' way, wherever they are shifted to.
        const double margin = guess.tail(termCount() - FirstShift).norm();
        if (!shift.isZero(0) && m_tracked.layout.hasRoom(ball, m_tracked.layout.position(ball) + shift, margin))
            m_shot.balls[ball].state.position += shift;
        term += 2;
    }
}

Shot TrackModel::shotOf(const Vector &guess)
{
    setUp(guess);
    return m_shot;
}

void TrackModel::findMisses(const Vector &guess, std::span<const Sample> samples, Eigen::Ref<Vector> misses)
{
    constexpr std::size_t mostEvents = 1000; // more than a break has; a wild guess must not hold the search up

    setUp(guess);
    const double delay = delayOf(guess);
    const auto isPast
        = [end = samples.back().time - delay](const Event &event, const Outcome &) { return event.time > end; };
    const Outcome &outcome = m_simulator.run(m_shot, m_resolver, {.eventLimit = mostEvents, .stopAfter = isPast});

    m_legs.start(m_shot.balls, m_resolver.constants, outcome);
    auto event = outcome.events.begin();
    for (Eigen::Index row = 0; const Sample &sample : samples) {
        const double time = std::max(sample.time - delay, 0.0);
        for (; event != outcome.events.end() && event->time <= time; ++event)
            m_legs.pass(*event);
        const BallState state = m_legs.stateAt(sample.ball, time);
        misses.segment<2>(2 * row++) = (state.position - sample.position).head<2>();
    }
}

void TrackModel::measure(const Vector &guess, Vector &residuals)
{
    // How players' strokes spread, which decides only what a track leaves open.
    constexpr double usualTip = 0.3;  // radii
    constexpr double usualSpeed = 20; // m/s, which is to say any
    constexpr double usualDelay = 1;  // s, likewise
    const double usualElevation = premise.isRaised ? 45 * degree : 4 * degree;

    const Eigen::Index missCount = 2 * sampleCount();
    findMisses(guess, m_watched, residuals.head(missCount));
    residuals.head(missCount).array() *= m_weights.array();

    auto oddness = residuals.tail(termCount());
    oddness.head<FirstShift>() << guess[Speed] / usualSpeed, 0,
        premise.elevation.value_or(guess[Elevation]) / usualElevation, guess[Side] / usualTip, guess[Height] / usualTip,
        (guess[Delay] - m_tracked.roughDelay) / usualDelay;
    // Where the physics is further out than the camera, a shift would only serve to hide that.
    const double freedom = m_tracked.noise / std::hypot(m_tracked.noise, m_drift);
    for (Eigen::Index term = FirstShift; const std::size_t ball : m_shifted) {
        const double error = freedom * m_tracked.noise / std::sqrt(m_tracked.rests[ball].count);
        oddness.segment<2>(term) = guess.segment<2>(term) / error;
        term += 2;
    }
}

void TrackModel::measureSlopes(const Vector &guess, Eigen::MatrixXd &slopes)
{
    Vector there(residualCount());
    measure(guess, m_residuals);
    for (Eigen::Index term = 0; term < slopes.cols(); ++term) {
        measure(guess + smallStepIn(term) * Vector::Unit(guess.size(), term), there);
        slopes.col(term) = (there - m_residuals) / smallStepIn(term);
    }
}

double TrackModel::costOf(const Vector &guess)
{
    measure(guess, m_residuals);
    return m_residuals.squaredNorm();
}

Vector TrackModel::missesOf(const Vector &guess)
{
    Vector misses(2 * sampleCount());
    findMisses(guess, m_watched, misses);
    return misses;
}

double TrackModel::rmsErrorOf(const Vector &guess)
{
    Vector misses(2 * m_tracked.samples.size());
    findMisses(guess, m_tracked.samples, misses);
    return misses.norm() / std::sqrt(m_tracked.samples.size());
}

} // namespace baize::fit
