#include "first_hit.h"

#include "angles.h"
#include "contacts.h"

namespace baize {

std::optional<FirstHit> firstHitOf(const PlayedShot &played)
{
    const Outcome &outcome = played.outcome;
    const auto contact = std::ranges::find_if(outcome.events, isContact);
    if (!played.shot.strike || contact == outcome.events.end())
        return std::nullopt;
    const auto &[cueBall, stroke] = *played.shot.strike;
    const auto changes = outcome.changesOf(*contact);
    const auto cue = std::ranges::find(changes, cueBall, &BallChange::ball);
    const auto met = ballMetIn(outcome, *contact, cueBall);
    const auto object = met ? std::ranges::find(changes, *met, &BallChange::ball) : changes.end();
    if (cue == changes.end() || object == changes.end())
        return std::nullopt;
    const std::size_t ball = *met;

    const Vec3 heading
        = contact->type == EventType::Strike ? headingOf(stroke.direction) : flat(cue->before.velocity).normalized();
    const double reach = played.shot.layout.balls[cueBall].params.radius + played.shot.layout.balls[ball].params.radius;
    const double toRight = (cue->before.position - object->before.position).dot(heading.cross(Vec3::UnitZ()));
    return FirstHit{ball, std::clamp(toRight / reach, -1.0, 1.0)};
}

} // namespace baize
