#include "events.h"

#include "balls.h"
#include "messages.h"

namespace baize {
namespace {

/// {0} is the fastest ball, and {1} the others.
Phrase phraseFor(const PlayedShot &played, const Event &event, Motion after)
{
    switch (event.type) {
    case EventType::Strike:
        return PHRASE("Events", "{0} is struck");
    case EventType::BallBall:
    case EventType::Cluster:
        return PHRASE("Events", "{0} hits {1}");
    case EventType::LinearCushion:
        if (!featureOf(played.shot.layout.table.geometry(), event).ends_with(".jaw"))
            return PHRASE("Events", "{0} hits a cushion");
        [[fallthrough]];
    case EventType::CircularCushion:
        return PHRASE("Events", "{0} hits a jaw");
    case EventType::Pocket:
        return isInPlay(after) ? PHRASE("Events", "{0} comes back out of a pocket") : PHRASE("Events", "{0} is potted");
    case EventType::Table:
        return after == Motion::Airborne ? PHRASE("Events", "{0} bounces")
                                         : PHRASE("Events", "{0} settles on the cloth");
    case EventType::OffTable:
        return PHRASE("Events", "{0} leaves the table");
    case EventType::Transition:
        break;
    }
    if (after == Motion::Stationary)
        return PHRASE("Events", "{0} stops");
    return after == Motion::Spinning ? PHRASE("Events", "{0} spins on the spot")
                                     : PHRASE("Events", "{0} starts to roll");
}

} // namespace

std::string inWords(const PlayedShot &played, const Event &event)
{
    const auto &labels = played.shot.layout.labels;
    const auto changes = played.outcome.changesOf(event);
    const BallChange &first = *std::ranges::max_element(
        changes, {}, [](const BallChange &change) { return change.before.velocity.squaredNorm(); });
    std::vector<BallLabel> others;
    for (const BallChange &change : changes) {
        if (change.ball != first.ball)
            others.push_back(labels[change.ball]);
    }
    return capitalised(
        inWords(phraseFor(played, event, first.after.motion).with(inWords(labels[first.ball]), inWords(others))));
}

std::string tipInWords(const Stroke &stroke)
{
    constexpr double centred = 0.005; // radii: it would be written 0.00

    std::vector<Message> parts;
    const auto add = [&](double offset, Phrase positive, Phrase negative) {
        if (std::abs(offset) >= centred)
            parts.push_back((offset > 0 ? positive : negative).with(fmt::format("{:.2f}", std::abs(offset))));
    };
    add(stroke.side, PHRASE("Events", "{0} right"), PHRASE("Events", "{0} left"));
    add(stroke.height, PHRASE("Events", "{0} high"), PHRASE("Events", "{0} low"));
    if (parts.empty())
        return translated(PHRASE("Events", "centre"));
    return inWords(parts.size() == 1 ? parts[0] : PHRASE("Events", "{0}, {1}").with(parts[0], parts[1]));
}

std::string pocketInWords(const Circle &pocket)
{
    static const std::map<std::string_view, Phrase> names{
        {"head-right", PHRASE("Pockets", "head right")}, {"head-left", PHRASE("Pockets", "head left")},
        {"side-right", PHRASE("Pockets", "side right")}, {"side-left", PHRASE("Pockets", "side left")},
        {"foot-right", PHRASE("Pockets", "foot right")}, {"foot-left", PHRASE("Pockets", "foot left")}};
    const auto found = names.find(pocket.id);
    return found == names.end() ? pocket.id : translated(found->second);
}

} // namespace baize
