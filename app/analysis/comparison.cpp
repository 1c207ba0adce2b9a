#include "comparison.h"

#include "table/angles.h"

namespace baize {
namespace {

bool agree(const Shot &shot, const BallChange &one, const BallChange &other)
{
    constexpr double tolerance = 1e-3; // m, and m/s
    return one.after.motion == other.after.motion && (one.after.position - other.after.position).norm() < tolerance
           && (one.after.velocity - other.after.velocity).norm() < tolerance
           && shot.balls[one.ball].params.radius * (one.after.spin - other.after.spin).norm() < tolerance;
}

bool agree(const Shot &shot, std::span<const BallChange> ones, std::span<const BallChange> others)
{
    return ones.size() == others.size() && std::ranges::all_of(ones, [&](const BallChange &one) {
               const auto other = std::ranges::find(others, one.ball, &BallChange::ball);
               return other != others.end() && agree(shot, one, *other);
           });
}

} // namespace

Comparison compare(const Shot &shot, const Outcome &first, const Outcome &second)
{
    Comparison comparison;
    for (std::size_t ball = 0; ball < shot.balls.size(); ++ball)
        comparison.distances.push_back(
            flat(first.finalStates[ball].position - second.finalStates[ball].position).norm());

    const auto [one, other] = std::ranges::mismatch(first.events, second.events, [&](const Event &a, const Event &b) {
        return a.type == b.type && agree(shot, first.changesOf(a), second.changesOf(b));
    });
    if (one == first.events.end() && other == second.events.end())
        return comparison;
    Comparison::Parting &parting = comparison.parting.emplace(Comparison::Parting{HUGE_VAL, {}, {}});
    if (one != first.events.end()) {
        parting.first = one - first.events.begin();
        parting.time = one->time;
    }
    if (other != second.events.end()) {
        parting.second = other - second.events.begin();
        parting.time = std::min(parting.time, other->time);
    }
    return comparison;
}

} // namespace baize
