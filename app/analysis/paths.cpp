#include "paths.h"

#include <utility>

namespace baize {

std::vector<Stretch> tracePaths(const Replay &replay)
{
    constexpr double curveStep = 0.015; // s
    constexpr double mostSteps = 60;
    constexpr int stepsOfRoll = 3; // where the cloth bends it, which is by a millimetre or two in a leg
    std::vector<Stretch> stretches;
    std::vector<double> starts(replay.shot().balls.size(), 0);
    for (const Event &event : replay.outcome().events) {
        for (const auto &[ball, before, after] : replay.outcome().changesOf(event)) {
            const double start = std::exchange(starts[ball], event.time);
            const Motion motion = before.motion;
            if (event.time <= start || motion == Motion::Stationary || motion == Motion::Spinning)
                continue;
            const double span = event.time - start;
            int steps = static_cast<int>(std::min(span / curveStep, mostSteps)) + 1;
            if (motion == Motion::Rolling) {
                const Vec3 first = replay.stateAt(ball, start).velocity;
                steps = first.cross(before.velocity).isZero(1e-9) ? 1 : std::min(steps, stepsOfRoll);
            }
            Stretch &stretch = stretches.emplace_back(Stretch{ball, motion, start, event.time, {}});
            for (int step = 0; step < steps; ++step)
                stretch.points.push_back(replay.stateAt(ball, start + span * step / steps).position);
            stretch.points.push_back(before.position);
        }
    }
    return stretches;
}

std::vector<double> chaptersOf(std::span<const Stretch> stretches, double length)
{
    std::vector<double> times{-HUGE_VAL};
    double travelled = 0;
    for (const Stretch &stretch : stretches) {
        if (travelled >= length && stretch.end > times.back() && stretch.end < stretches.back().end) {
            times.push_back(stretch.end);
            travelled = 0;
        }
        travelled += (stretch.points.back() - stretch.points.front()).norm();
    }
    times.push_back(HUGE_VAL);
    return times;
}

} // namespace baize
