#include "leg.h"

#include <baize/physics/replay.h>

namespace baize {
namespace {

using Rotation = Eigen::Quaterniond;

/// The turn from `from` to `to` while the spin changes at a steady rate: Magnus's series to fourth order.
Rotation turnBetween(const Leg &leg, double from, double to)
{
    const Vec3 first = leg.spinAt(from);
    const Vec3 last = leg.spinAt(to);
    const double span = to - from;
    const Vec3 turn = span / 2 * (first + last) + span * span / 12 * last.cross(first);
    const double angle = turn.norm();
    return angle > 0 ? Rotation(Eigen::AngleAxisd(angle, turn / angle)) : Rotation::Identity();
}

/// How the ball has turned `time` into a leg. Steps lie on a grid fixed by the leg, so the result is a
/// continuous function of the time alone.
Rotation turnAlong(const Leg &leg, double time)
{
    constexpr double largestTurn = 0.5; // rad a step
    constexpr double mostSteps = 2000;

    if (leg.duration == never)
        return Rotation::Identity();
    const double vertical = std::abs(leg.ball.state.spin.z());
    const double spinEnds = leg.spinBraking > 0 ? std::min(vertical / leg.spinBraking, leg.duration) : leg.duration;
    Rotation rotation = Rotation::Identity();
    for (const auto &[start, end] : {std::pair(0.0, spinEnds), std::pair(spinEnds, leg.duration)}) {
        const Vec3 first = leg.spinAt(start);
        const Vec3 last = leg.spinAt(end);
        const bool keepsAxis = first.cross(last).norm() < leastSpeed;
        const double turn = std::max(first.norm(), last.norm()) * (end - start);
        const int steps = keepsAxis ? 1 : static_cast<int>(std::min(turn / largestTurn, mostSteps)) + 1;
        const double step = (end - start) / steps;
        for (int index = 0; index < steps && start + index * step < time; ++index)
            rotation = turnBetween(leg, start + index * step, std::min(start + (index + 1) * step, time)) * rotation;
    }
    return rotation.normalized();
}

} // namespace

struct Replay::Data {
    struct TimedLeg {
        double start;
        Leg leg;
        Rotation rotation; ///< at the start
    };

    Shot shot;
    Constants constants;
    Outcome outcome;
    std::vector<std::vector<TimedLeg>> legs; ///< by ball

    /// The leg that the ball is on, and how far into it.
    [[nodiscard]] std::pair<const TimedLeg &, double> find(std::size_t ball, double time) const
    {
        const auto &own = legs.at(ball);
        const auto after = std::ranges::upper_bound(own, time, {}, &TimedLeg::start);
        const TimedLeg &current = after == own.begin() ? own.front() : *(after - 1);
        const double elapsed = std::min(time, outcome.duration) - current.start;
        return {current, std::clamp(elapsed, 0.0, current.leg.duration)};
    }
};

Replay::Replay(Shot shot, const Constants &constants, Outcome outcome)
{
    auto data = std::make_shared<Data>(Data{std::move(shot), constants, std::move(outcome), {}});
    for (Ball ball : data->shot.balls) {
        ball.state.motion = deriveMotion(ball);
        data->legs.push_back({{0, Leg(ball, constants), Rotation::Identity()}});
    }
    for (const Event &event : data->outcome.events) {
        for (const BallChange &change : data->outcome.changesOf(event)) {
            auto &own = data->legs.at(change.ball);
            Data::TimedLeg &last = own.back();
            last.leg.arriveAt(change.before, event.time - last.start);
            const Rotation rotation = turnAlong(last.leg, event.time - last.start) * last.rotation;
            own.push_back({event.time, Leg({change.after, last.leg.ball.params}, constants), rotation});
        }
    }
    const Outcome &whole = data->outcome;
    for (std::size_t ball = 0; whole.end == End::Interrupted && ball < whole.finalStates.size(); ++ball) {
        Data::TimedLeg &last = data->legs.at(ball).back();
        last.leg.arriveAt(whole.finalStates[ball], whole.duration - last.start);
    }
    m_data = std::move(data);
}

const Shot &Replay::shot() const
{
    return m_data->shot;
}

const Constants &Replay::constants() const
{
    return m_data->constants;
}

const Outcome &Replay::outcome() const
{
    return m_data->outcome;
}

BallState Replay::stateAt(std::size_t ball, double time) const
{
    const Outcome &outcome = m_data->outcome;
    if (time >= outcome.duration && ball < outcome.finalStates.size())
        return outcome.finalStates[ball];
    const auto [current, elapsed] = m_data->find(ball, time);
    return current.leg.stateAt(elapsed);
}

Eigen::Matrix3d Replay::rotationAt(std::size_t ball, double time) const
{
    const auto [current, elapsed] = m_data->find(ball, time);
    return (turnAlong(current.leg, elapsed) * current.rotation).toRotationMatrix();
}

} // namespace baize
