#include "tracked_rebounds.h"

#include "table/angles.h"
#include "table/event_types.h"

#include <baize/physics/replay.h>

namespace baize::test {
namespace {

/// How long the track is read on each side of a rebound, and how much next to the rebound itself is left out.
constexpr double reboundWindow = 0.35; // s
constexpr double reboundMargin = 0.03; // s

using Samples = std::vector<fit::Sample>;

Samples samplesIn(const fit::TrackedShot &shot, std::size_t ball, double from, double to)
{
    Samples found;
    std::ranges::copy_if(shot.samples, std::back_inserter(found), [&](const fit::Sample &sample) {
        return sample.ball == ball && sample.time >= from && sample.time <= to;
    });
    return found;
}

/// The straight line at a steady speed that is nearest some samples, and how near.
struct SteadyRun {
    double time = 0;
    Vec3 position = Vec3::Zero();
    Vec3 velocity = Vec3::Zero();
    double scatter = 0;

    explicit SteadyRun(const Samples &samples)
    {
        const auto count = static_cast<double>(samples.size());
        for (const fit::Sample &sample : samples) {
            time += sample.time / count;
            position += flat(sample.position) / count;
        }
        double spread = 0;
        for (const fit::Sample &sample : samples) {
            velocity += (sample.time - time) * (flat(sample.position) - position);
            spread += std::pow(sample.time - time, 2);
        }
        velocity /= spread;
        for (const fit::Sample &sample : samples)
            scatter = std::max(scatter, (flat(sample.position) - position - (sample.time - time) * velocity).norm());
    }
};

/// Whether the ball meets nothing else for a while on either side of the event, and rolls up to it.
bool isCleanRebound(const Replay &replay, const Event &rebound, std::size_t ball)
{
    const Outcome &outcome = replay.outcome();
    return replay.stateAt(ball, rebound.time - reboundWindow - reboundMargin).motion == Motion::Rolling
           && std::ranges::none_of(outcome.events, [&](const Event &event) {
                  return &event != &rebound && isContact(event)
                         && std::abs(event.time - rebound.time) < 1.5 * reboundWindow
                         && std::ranges::count(outcome.changesOf(event), ball, &BallChange::ball) > 0;
              });
}

std::optional<ReboundError> errorAt(const fit::TrackedShot &shot, const BallChange &change, double time,
                                    const Resolver &resolver)
{
    constexpr std::size_t fewestSamples = 4;
    constexpr double widestScatter = 0.003; // m: more than the camera's noise, so something else has happened
    constexpr double furthestAstray = 0.1;  // m between the real rebound and the fitted one

    // The real rebound is where the track comes nearest that rail.
    const Table &table = shot.layout.table;
    const BallParams &params = shot.layout.balls[change.ball].params;
    const Vec3 away = table.nearestCushion({change.before, params}).away;
    const Samples around = samplesIn(shot, change.ball, time - reboundWindow, time + reboundWindow);
    if (around.empty())
        return std::nullopt;
    const fit::Sample nearest
        = std::ranges::min(around, {}, [&](const fit::Sample &one) { return one.position.dot(away); });
    const Samples in = samplesIn(shot, change.ball, nearest.time - reboundWindow, nearest.time - reboundMargin);
    Samples out = samplesIn(shot, change.ball, nearest.time + reboundMargin, nearest.time + reboundWindow);
    if (std::min(in.size(), out.size()) < fewestSamples
        || flat(nearest.position - change.before.position).norm() > furthestAstray)
        return std::nullopt;
    const SteadyRun coming(in);
    if (coming.scatter > widestScatter || coming.velocity.dot(away) >= 0)
        return std::nullopt;

    const double side = change.before.spin.z();
    const double lead = nearest.time - coming.time;
    Ball ball{{coming.position + params.radius * Vec3::UnitZ(), coming.velocity,
               Vec3::UnitZ().cross(coming.velocity) / params.radius},
              params};
    ball.state.spin.z() = side == 0 ? 0 : side + std::copysign(resolver.constants.spinDeceleration * lead, side);
    if (table.nearestCushion(ball).gap < 0)
        return std::nullopt;
    const Shot alone{table, {ball}, {}};
    const Replay replay(alone, resolver.constants, Simulator().run(alone, resolver));
    const Vec3 real = SteadyRun(out).velocity;
    for (fit::Sample &sample : out)
        sample.position = replay.stateAt(0, sample.time - coming.time).position;
    const Vec3 simulated = SteadyRun(out).velocity;
    const auto fromRail = [&](const Vec3 &velocity) { return std::asin(velocity.normalized().dot(away)); };
    return ReboundError{simulated.norm() / real.norm() - 1, fromRail(simulated) - fromRail(real)};
}

} // namespace

std::vector<ReboundError> reboundErrors(std::span<const fit::TrackedShot> shots,
                                        std::span<const fit::FittedStroke> strokes, const Resolver &resolver)
{
    std::vector<ReboundError> errors;
    for (std::size_t index = 0; const fit::TrackedShot &tracked : shots) {
        const fit::FittedStroke &stroke = strokes[index++];
        const Shot shot{tracked.layout.table, stroke.balls, Strike{tracked.cueBall, stroke.stroke()}};
        const Replay replay(shot, resolver.constants, Simulator().run(shot, resolver));
        for (const Event &event : replay.outcome().events) {
            const BallChange &change = replay.outcome().changesOf(event).front();
            if (event.type != EventType::LinearCushion || !isCleanRebound(replay, event, change.ball))
                continue;
            if (const auto error = errorAt(tracked, change, event.time + stroke.figures.delay, resolver))
                errors.push_back(*error);
        }
    }
    return errors;
}

} // namespace baize::test
