#include "first_hit.h"

#include "angles.h"
#include "contacts.h"
#include "event_types.h"

namespace baize {
namespace {

std::optional<Meeting> meetingIn(const Outcome &outcome, const Event &event, std::size_t ball)
{
    const auto changes = outcome.changesOf(event);
    const auto own = std::ranges::find(changes, ball, &BallChange::ball);
    if (!isContact(event) || own == changes.end())
        return std::nullopt;
    const auto met = ballMetIn(outcome, event, ball);
    const auto other = met ? std::ranges::find(changes, *met, &BallChange::ball) : changes.end();
    return Meeting{event, *own, other == changes.end() ? std::nullopt : std::optional(*other)};
}

} // namespace

std::optional<Meeting> firstContactOf(const Outcome &outcome, std::size_t ball)
{
    for (const Event &event : outcome.events) {
        if (auto meeting = meetingIn(outcome, event, ball))
            return meeting;
    }
    return std::nullopt;
}

std::optional<Meeting> firstCollisionOf(const Outcome &outcome, std::size_t ball)
{
    for (const Event &event : outcome.events) {
        if (auto meeting = meetingIn(outcome, event, ball); meeting && meeting->other)
            return meeting;
    }
    return std::nullopt;
}

Vec3 headingInto(const Meeting &meeting, const Stroke &stroke)
{
    // A ball that meets another within the stroke itself was still at rest before that event.
    return meeting.event.type == EventType::Strike ? headingOf(stroke.direction)
                                                   : flat(meeting.own.before.velocity).normalized();
}

std::optional<FirstHit> firstHitOf(const PlayedShot &played)
{
    const auto &strike = played.shot.strike;
    const auto meeting = strike ? firstContactOf(played.outcome, strike->ball) : std::nullopt;
    if (!meeting || !meeting->other)
        return std::nullopt;
    const BallChange &cue = meeting->own;
    const BallChange &object = *meeting->other;
    const auto &balls = played.shot.layout.balls;
    const Vec3 right = headingInto(*meeting, strike->stroke).cross(Vec3::UnitZ());
    const double reach = balls[cue.ball].params.radius + balls[object.ball].params.radius;
    return FirstHit{object.ball,
                    std::clamp((cue.before.position - object.before.position).dot(right) / reach, -1.0, 1.0)};
}

} // namespace baize
