#include "contacts.h"

namespace baize {

std::optional<std::size_t> ballMetIn(const Outcome &outcome, const Event &event, std::size_t ball)
{
    const auto changes = outcome.changesOf(event);
    if (event.type == EventType::BallBall && (changes.front().ball == ball || changes.back().ball == ball))
        return (changes.front().ball == ball ? changes.back() : changes.front()).ball;
    // A cluster lists its balls in no order, but its pairs as they met.
    for (const auto &[first, second] : outcome.pairsOf(event)) {
        if (first == ball || second == ball)
            return first == ball ? second : first;
    }
    return std::nullopt;
}

Contacts Contacts::of(const Outcome &recorded, const std::optional<Strike> &strike)
{
    Contacts contacts;
    for (const Event &event : recorded.events)
        contacts.note(event, recorded, strike);
    return contacts;
}

void Contacts::clear()
{
    first.reset();
    cushions.clear();
    pots.clear();
}

void Contacts::note(const Event &event, const Outcome &outcome, const std::optional<Strike> &strike)
{
    if (event.type == EventType::Transition)
        return;
    if (const auto met = strike && !first ? ballMetIn(outcome, event, strike->ball) : std::nullopt)
        first = {event.time, *met, event.type, -1};
    const BallChange &change = outcome.changesOf(event).front();
    if (event.type == EventType::LinearCushion || event.type == EventType::CircularCushion)
        cushions.push_back({event.time, change.ball, event.type, event.feature});
    for (const auto &[ball, type, feature] : outcome.touchesOf(event))
        cushions.push_back({event.time, ball, type, feature});
    if (event.type == EventType::Pocket && change.after.motion == Motion::Pocketed)
        pots.push_back({event.time, change.ball, event.type, event.feature});
}

} // namespace baize
