#include "events.h"

#include "balls.h"
#include "messages.h"
#include "table/angles.h"

namespace baize {
namespace {

Phrase phraseForStrike(const Outcome &outcome, const Event &event)
{
    if (outcome.hasFlag(event, doubleHitFlag))
        return PHRASE("Events", "Double hit on {0}");
    if (outcome.hasFlag(event, miscueFlag))
        return PHRASE("Events", "Miscue on {0}");
    return event.changeCount > 1 ? PHRASE("Events", "{0} is struck through {1}") : PHRASE("Events", "{0} is struck");
}

Phrase phraseForSurface(SurfacePart part)
{
    switch (part) {
    case SurfacePart::CushionTop:
        return PHRASE("Events", "{0} bounces on a cushion's top");
    case SurfacePart::RailTop:
        return PHRASE("Events", "{0} bounces on the rail");
    case SurfacePart::PocketBack:
        return PHRASE("Events", "{0} hits a pocket's back");
    case SurfacePart::PocketRim:
        break;
    }
    return PHRASE("Events", "{0} meets a pocket's rim");
}

/// {0} is the ball that the cue or a cushion met, or else the fastest, and {1} the others.
Phrase phraseFor(const PlayedShot &played, const Event &event, Motion after)
{
    switch (event.type) {
    case EventType::Strike:
        return phraseForStrike(played.outcome, event);
    case EventType::Surface:
        return phraseForSurface(partOf(played.shot.layout.table, event));
    case EventType::BallBall:
    case EventType::Cluster:
        return PHRASE("Events", "{0} hits {1}");
    case EventType::LinearCushion:
        if (!featureOf(played.shot.layout.table, event).ends_with(".jaw"))
            return event.pairCount > 0 ? PHRASE("Events", "{0} hits a cushion and {1}")
                                       : PHRASE("Events", "{0} hits a cushion");
        [[fallthrough]];
    case EventType::CircularCushion:
        return event.pairCount > 0 ? PHRASE("Events", "{0} hits a jaw and {1}") : PHRASE("Events", "{0} hits a jaw");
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
    // On a cloth that is not level, one motion takes several legs.
    if (played.outcome.changesOf(event).front().before.motion == after)
        return after == Motion::Spinning  ? PHRASE("Events", "{0} spins on")
               : after == Motion::Sliding ? PHRASE("Events", "{0} slides on")
                                          : PHRASE("Events", "{0} rolls on");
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
    const auto speedOf = [](const BallChange &change) { return change.before.velocity.squaredNorm(); };
    const bool beginsWithFirst = event.type == EventType::Strike || infoOf(event.type).group == EventGroup::Cushion;
    const BallChange &first = beginsWithFirst ? changes.front() : *std::ranges::max_element(changes, {}, speedOf);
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

std::string englishInWords(const Stroke &stroke)
{
    constexpr double centred = 0.05; // radii: about a tenth of the most that a tip will grip
    static constexpr std::array names{
        PHRASE("Events", "Low left"),  PHRASE("Events", "Low"),    PHRASE("Events", "Low right"),
        PHRASE("Events", "Left"),      PHRASE("Events", "Centre"), PHRASE("Events", "Right"),
        PHRASE("Events", "High left"), PHRASE("Events", "High"),   PHRASE("Events", "High right")};

    const auto thirdOf = [](double offset) -> std::size_t { return offset <= -centred ? 0 : offset < centred ? 1 : 2; };
    return translated(names.at(3 * thirdOf(stroke.height) + thirdOf(stroke.side)));
}

std::string inWords(Pace pace)
{
    static constexpr std::array names{PHRASE("Pace", "Under a lag"), PHRASE("Pace", "Lag"), PHRASE("Pace", "Medium"),
                                      PHRASE("Pace", "Firm"), PHRASE("Pace", "Break")};
    return translated(names.at(static_cast<std::size_t>(pace)));
}

std::string inWords(Cue cue)
{
    if (cue == Cue::Play)
        return translated(PHRASE("Events", "Playing cue"));
    return translated(cue == Cue::Break ? PHRASE("Events", "Break cue") : PHRASE("Events", "Jump cue"));
}

std::string flagInWords(const std::string &flag)
{
    if (flag == miscueFlag)
        return translated(PHRASE("Events", "Miscue"));
    return flag == doubleHitFlag ? translated(PHRASE("Events", "Double hit")) : flag;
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

std::string warningOf(const Outcome &predicted)
{
    if (hasStrikeFlag(predicted, miscueFlag))
        return translated(PHRASE("Events", "This would be a miscue. Strike nearer the centre."));
    if (hasStrikeFlag(predicted, doubleHitFlag))
        return translated(
            PHRASE("Events", "This would be a double hit. Raise the cue, hit more softly, or cut thinner."));
    return {};
}

std::string strokeInWords(const Stroke &stroke, double ballSpeed)
{
    return inWords(PHRASE("Events", "Cue ball speed: {0}, {1} m/s. Tip: {2}. Cue raised {3}°.")
                       .with(inWords(paceOf(ballSpeed)), fmt::format("{:.1f}", ballSpeed), tipInWords(stroke),
                             fmt::format("{:.0f}", stroke.elevation / degree)));
}

std::string inWords(const OpeningHit &hit)
{
    const auto degrees = [](double angle) { return fmt::format("{:.1f}", std::abs(angle) / degree); };
    return inWords(
        hit.thrown ? PHRASE("Events", "A cut of {0}°, with {1}° of throw.").with(degrees(hit.cut), degrees(*hit.thrown))
                   : PHRASE("Events", "A cut of {0}°.").with(degrees(hit.cut)));
}

} // namespace baize
