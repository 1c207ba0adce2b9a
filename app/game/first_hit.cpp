#include "first_hit.h"

#include "angles.h"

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
    if (cue == changes.end() || changes.size() < 2)
        return std::nullopt;

    // A cluster lists its balls in no order, but its pairs as they met.
    std::size_t ball = changes[changes[0].ball == cueBall ? 1 : 0].ball;
    const auto pairs = outcome.pairsOf(*contact);
    const auto hasCueBall = [&](const BallPair &pair) { return pair.first == cue->ball || pair.second == cue->ball; };
    if (const auto pair = std::ranges::find_if(pairs, hasCueBall); pair != pairs.end())
        ball = pair->first == cueBall ? pair->second : pair->first;
    const auto object = std::ranges::find(changes, ball, &BallChange::ball);
    if (object == changes.end())
        return std::nullopt;

    const Vec3 heading
        = contact->type == EventType::Strike ? headingOf(stroke.direction) : flat(cue->before.velocity).normalized();
    const double reach = played.shot.layout.balls[cueBall].params.radius + played.shot.layout.balls[ball].params.radius;
    const double toRight = (cue->before.position - object->before.position).dot(heading.cross(Vec3::UnitZ()));
    return FirstHit{ball, std::clamp(toRight / reach, -1.0, 1.0)};
}

} // namespace baize
