#include "diagnoses.h"

#include "accounts.h"
#include "balls.h"
#include "events.h"
#include "measures.h"
#include "messages.h"
#include "table/angles.h"
#include "table/first_hit.h"

namespace baize {
namespace {

/// From the stroke that was played to its remedy.
struct Mending {
    double turn;    ///< rad, to the left
    double across;  ///< m: how far that moves the cue ball's line, where it first meets anything
    double pace;    ///< a share of the speed
    double higher;  ///< m
    double further; ///< m to the right
};

Mending mendingOf(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    const Strike &strike = *shot.played->shot.strike;
    const Stroke &from = strike.stroke;
    const Stroke &to = diagnosis.remedy ? diagnosis.remedy->strike.stroke : from;
    const double radius = shot.layout().balls[strike.ball].params.radius;
    const double turn = turnBetween(from.direction, to.direction);
    return {turn, turn * diagnosis.range, from.speed > 0 ? to.speed / from.speed : 1,
            (to.height - from.height) * radius, (to.side - from.side) * radius};
}

/// The advice to multiply by `pace` a stroke that was at `barSpeed` on the power bar.
Message paceInWords(double pace, double barSpeed)
{
    constexpr double mostAsPercent = 3;
    constexpr double mostAsMultiple = 5; // beyond this, a mark on the power bar is easier to follow

    if (pace > mostAsMultiple) {
        const Pace mark = paceOf(pace * barSpeed);
        return (mark == Pace::BelowLag ? PHRASE("Coach", "Play it far harder, but keep the power below “{0}”.")
                                       : PHRASE("Coach", "Play it far harder, with the power near “{0}”."))
            .with(inWords(std::max(mark, Pace::Lag)));
    }
    if (pace > mostAsPercent)
        return PHRASE("Coach", "Play it {0} times as hard.").with(std::lround(pace));
    return (pace > 1 ? PHRASE("Coach", "Play it {0}% harder.") : PHRASE("Coach", "Play it {0}% softer."))
        .with(std::max(1L, std::lround(100 * std::abs(pace - 1))));
}

bool hasGoal(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    return diagnosis.intent.isToScore() || shot.rack.drill;
}

bool isBallFirst(const coach::ShotInContext &shot)
{
    const auto contact = firstContactOf(shot.played->outcome, shot.played->shot.strike->ball);
    return contact && contact->other;
}

enum class Miss : std::uint8_t { Thick, Thin, Left, Right };

/// A straight shot has only a left and a right, and so has a ball that was hit on the wrong side, or not at all.
Miss missOf(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    constexpr double leastCut = 8 * degree;

    const Mending mending = mendingOf(diagnosis, shot);
    const double reach = 2 * shot.layout().preset->ball.radius;
    const double meant = reach * std::abs(std::sin(diagnosis.cut)); // from the ball's centre to the cue ball's line
    const bool isThick = (mending.turn < 0) == (diagnosis.cut > 0);
    if (std::abs(diagnosis.cut) < leastCut || (isThick && std::abs(mending.across) > meant))
        return mending.turn < 0 ? Miss::Left : Miss::Right;
    return isThick ? Miss::Thick : Miss::Thin;
}

std::optional<Message> causeInWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    static constexpr std::array misses{PHRASE("Coach", "Too thick by {0}."), PHRASE("Coach", "Too thin by {0}."),
                                       PHRASE("Coach", "Too far left by {0}."),
                                       PHRASE("Coach", "Too far right by {0}.")};

    const Mending mending = mendingOf(diagnosis, shot);
    switch (diagnosis.cause) {
    case coach::Cause::Aim:
        if (diagnosis.isCushionFirst && isBallFirst(shot))
            return (mending.turn < 0
                        ? PHRASE("Coach", "Too far left by {0}, since the cue ball had to meet a cushion first.")
                        : PHRASE("Coach", "Too far right by {0}, since the cue ball had to meet a cushion first."))
                .with(aimInWords(mending.across, shot.layout()));
        if (diagnosis.isCushionFirst)
            return (mending.turn < 0 ? PHRASE("Coach", "Too far left on the first cushion, by {0}.")
                                     : PHRASE("Coach", "Too far right on the first cushion, by {0}."))
                .with(aimInWords(mending.across, shot.layout()));
        return misses.at(static_cast<std::size_t>(missOf(diagnosis, shot)))
            .with(aimInWords(mending.across, shot.layout()));
    case coach::Cause::Speed:
        return mending.pace > 1 ? PHRASE("Coach", "Too soft.") : PHRASE("Coach", "Too hard.");
    case coach::Cause::Tip:
        if (diagnosis.account.kind == coach::Account::Kind::Miscued)
            return std::nullopt;
        if (mending.higher != 0)
            return (mending.higher > 0 ? PHRASE("Coach", "Struck too low, by {0}.")
                                       : PHRASE("Coach", "Struck too high, by {0}."))
                .with(tipsInWords(mending.higher));
        return (mending.further > 0 ? PHRASE("Coach", "Struck too far to the left of the cue ball, by {0}.")
                                    : PHRASE("Coach", "Struck too far to the right of the cue ball, by {0}."))
            .with(tipsInWords(mending.further));
    case coach::Cause::Blocked:
        return PHRASE("Coach", "That pot was not on, since {0} was in the way.")
            .with(inWords(shot.layout().labels[diagnosis.blocker.value()]));
    case coach::Cause::None:
        break;
    }
    return std::nullopt;
}

/// Names whichever of throw, squirt and swerve did most towards a miss, if it did enough to be worth a word.
std::optional<Message> effectInWords(const coach::Departure &departure)
{
    constexpr double leastShare = 0.3;
    constexpr double mostShare = 1.5;        // an effect that is far larger than the miss was mostly allowed for
    constexpr double mostSize = 15 * degree; // beyond this the hit is another altogether, and the figure says nothing
    constexpr double leastSize = 0.3 * degree;

    const double sign = std::copysign(1.0, departure.error);
    const std::array effects{
        std::pair(sign * departure.thrown,
                  PHRASE("Coach", "The aim must allow for throw, which turned the ball's path {0} that way: the balls "
                                  "grip as they touch.")),
        std::pair(sign * departure.squirt,
                  PHRASE("Coach",
                         "The aim must allow for squirt, which turned the ball's path {0} that way: a cue ball "
                         "that is struck on one side sets off a little towards the other.")),
        std::pair(sign * departure.swerve,
                  PHRASE("Coach",
                         "The aim must allow for swerve, which turned the ball's path {0} that way: a cue ball "
                         "that is struck on one side, with the cue raised, curves towards that side."))};
    const auto [size, phrase] = std::ranges::max(effects, {}, [](const auto &effect) { return effect.first; });
    if (size < std::max(leastSize, leastShare * std::abs(departure.error))
        || size > std::min(mostSize, mostShare * std::abs(departure.error)))
        return std::nullopt;
    return phrase.with(degreesInWords(size));
}

} // namespace

std::string inWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    std::string text;
    // For a foul in a safety, the advice says all that there is to say of the cause.
    if (const auto cause = hasGoal(diagnosis, shot) ? causeInWords(diagnosis, shot) : std::nullopt)
        addSentence(text, *cause);
    addSentence(text, Message::verbatim(inWords(diagnosis.account, diagnosis.intent, shot)));
    if (diagnosis.isRolledOff)
        addSentence(text, PHRASE("Coach", "It rolled off: on a true table, this stroke makes the pot."));
    return text;
}

std::string cutGlossOf(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    if (!hasGoal(diagnosis, shot) || diagnosis.cause != coach::Cause::Aim || missOf(diagnosis, shot) > Miss::Thin)
        return {};
    return translated(missOf(diagnosis, shot) == Miss::Thick
                          ? PHRASE("Coach", "Thick means that the aim was too near the middle of the ball.")
                          : PHRASE("Coach", "Thin means that the aim was too far from the middle of the ball."));
}

std::string glossOf(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    std::string text = cutGlossOf(diagnosis, shot);
    if (diagnosis.cause == coach::Cause::None && diagnosis.account.hasFailed() && diagnosis.intent.isToScore())
        addSentence(
            text, PHRASE("Coach", "No single change is clearly the one that it needed, so the coach names no cause."));
    if (diagnosis.cause != coach::Cause::Aim)
        return text;
    const coach::AimWindow &window = diagnosis.window.value();
    const double error = turnBetween(window.middle(), shot.played->shot.strike->stroke.direction);
    addSentence(
        text,
        (degreesInWords(error) == degreesInWords(window.halfWidth())
             ? PHRASE(
                   "Coach",
                   "The cue pointed just outside the aims that work, which reach {1} to either side of their middle.")
             : PHRASE("Coach",
                      "The cue pointed {0} from the middle of the aims that work, which reach {1} to either side."))
            .with(degreesInWords(error), degreesInWords(window.halfWidth())));
    if (const auto effect = diagnosis.departure ? effectInWords(*diagnosis.departure) : std::nullopt)
        addSentence(text, *effect);
    return text;
}

std::string remedyInWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot)
{
    const auto [turn, across, pace, higher, further] = mendingOf(diagnosis, shot);
    std::string text;
    if (turn != 0 && diagnosis.isCushionFirst)
        addSentence(text, (turn > 0 ? PHRASE("Coach", "Aim {0} further left on the first cushion.")
                                    : PHRASE("Coach", "Aim {0} further right on the first cushion."))
                              .with(aimInWords(across, shot.layout())));
    else if (turn != 0)
        addSentence(text,
                    (turn > 0 ? PHRASE("Coach", "Aim {0} further left.") : PHRASE("Coach", "Aim {0} further right."))
                        .with(aimInWords(across, shot.layout())));
    if (pace != 1)
        addSentence(text, paceInWords(pace, diagnosis.barSpeed));
    if (higher != 0)
        addSentence(text, (higher > 0 ? PHRASE("Coach", "Strike the cue ball {0} higher.")
                                      : PHRASE("Coach", "Strike the cue ball {0} lower."))
                              .with(tipsInWords(higher)));
    if (further != 0)
        addSentence(text, (further > 0 ? PHRASE("Coach", "Strike the cue ball {0} further to the right.")
                                       : PHRASE("Coach", "Strike the cue ball {0} further to the left."))
                              .with(tipsInWords(further)));
    if (diagnosis.isRemedyFoul)
        addSentence(text,
                    PHRASE("Coach", "That makes the pot, but you need another speed or spin as well to avoid a foul."));
    return text;
}

} // namespace baize
