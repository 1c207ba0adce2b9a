#include "diagnoses.h"

#include "balls.h"
#include "messages.h"
#include "rulings.h"
#include "table/angles.h"

namespace baize {
namespace {

using Cause = coach::Diagnosis::Cause;

/// Whether the miss is best called thick or thin. A straight pot has only a left and a right, and so has a ball that
/// was hit on the wrong side.
bool isMissOfCut(const coach::Diagnosis &diagnosis)
{
    constexpr double leastCut = 8 * degree;

    const double error = diagnosis.departure->error;
    return std::abs(diagnosis.cut) >= leastCut
           && (!diagnosis.isThick(error) || std::abs(error) < std::abs(diagnosis.cut));
}

std::string degreesIn(double radians)
{
    const double degrees = std::abs(radians) / degree;
    return fmt::format("{:.{}f}°", degrees, degrees < 0.095 ? 2 : degrees < 9.95 ? 1 : 0);
}

long percentOff(double share)
{
    return std::max(1L, std::lround(100 * std::abs(share - 1)));
}

struct Effect {
    double size;
    Phrase asPart;
    Phrase asWhole;
    Phrase gloss;
};

Phrase squirtGloss()
{
    return PHRASE("Coach", "Squirt: a cue ball that is struck on one side sets off a little towards the other.");
}

Phrase swerveGloss()
{
    return PHRASE("Coach",
                  "Swerve: a cue ball that is struck on one side, with the cue raised, curves towards that side.");
}

/// The one that did most towards the miss, if it did enough to be worth a word.
std::optional<Effect> worstEffectIn(const coach::Diagnosis &diagnosis)
{
    constexpr double leastShare = 0.15;
    constexpr double leastSize = 0.15 * degree;

    const coach::Departure &departure = *diagnosis.departure;
    const double sign = std::copysign(1.0, departure.error);
    const std::array effects{
        Effect{sign * departure.thrown, PHRASE("Coach", "Throw was {0} of that."),
               PHRASE("Coach", "Throw alone turned it {0}."),
               PHRASE("Coach", "Throw: the balls grip as they touch, which pushes the one that is hit off its line.")},
        Effect{sign * departure.squirt, PHRASE("Coach", "Squirt was {0} of that."),
               PHRASE("Coach", "Squirt alone turned it {0}."), squirtGloss()},
        Effect{sign * departure.swerve, PHRASE("Coach", "Swerve was {0} of that."),
               PHRASE("Coach", "Swerve alone turned it {0}."), swerveGloss()}};
    const Effect worst = std::ranges::max(effects, {}, &Effect::size);
    const double error = std::abs(departure.error);
    // One that is larger than the whole miss was mostly allowed for, unless it is the cause.
    const bool matters = worst.size > std::max(leastSize, leastShare * error)
                         && (worst.size <= error || diagnosis.cause != Cause::Aim);
    return matters ? std::optional(worst) : std::nullopt;
}

bool isOffLine(const coach::Diagnosis &diagnosis)
{
    const bool isByLine = diagnosis.cause >= Cause::Aim && diagnosis.cause <= Cause::Swerve;
    return isByLine && diagnosis.departure && std::abs(diagnosis.departure->error) > diagnosis.departure->allowed;
}

std::string offLineInWords(const coach::Diagnosis &diagnosis)
{
    const coach::Departure &departure = *diagnosis.departure;
    const Phrase cut = diagnosis.isThick(departure.error)
                           ? PHRASE("Coach", "Too thick by {0}, and the pocket allowed {1}.")
                           : PHRASE("Coach", "Too thin by {0}, and the pocket allowed {1}.");
    const Phrase straight
        = departure.error > 0 ? PHRASE("Coach", "The object ball went {0} too far left, and the pocket allowed {1}.")
                              : PHRASE("Coach", "The object ball went {0} too far right, and the pocket allowed {1}.");
    std::string text = inWords(
        (isMissOfCut(diagnosis) ? cut : straight).with(degreesIn(departure.error), degreesIn(departure.allowed)));
    if (const auto effect = worstEffectIn(diagnosis))
        addSentence(text, (effect->size <= std::abs(departure.error) ? effect->asPart : effect->asWhole)
                              .with(degreesIn(effect->size)));
    return text;
}

Message wrongAimOf(const coach::Diagnosis &diagnosis, const std::string &ball)
{
    const double error = diagnosis.target->error;
    if (diagnosis.departure)
        return PHRASE("Coach", "It was very nearly right, but at that speed the pocket would not take it.");
    if (diagnosis.cause == Cause::Squirt)
        return PHRASE("Coach", "The aim was good, but squirt took the cue ball past {0}.").with(ball);
    if (diagnosis.cause == Cause::Swerve)
        return PHRASE("Coach", "The aim was good, but swerve took the cue ball past {0}.").with(ball);
    return (error > 0 ? PHRASE("Coach", "The cue ball missed {0}: the aim was {1} too far left.")
                      : PHRASE("Coach", "The cue ball missed {0}: the aim was {1} too far right."))
        .with(ball, degreesIn(error));
}

Message potInWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &inContext)
{
    const auto &labels = inContext.layout().labels;
    const ai::Idea &pot = *diagnosis.target->pot;
    const std::string ball = inWords(labels[pot.potted]);
    switch (diagnosis.cause) {
    case Cause::None:
        if (constexpr double hanging = 10 * degree; !diagnosis.departure || diagnosis.departure->allowed > hanging)
            return PHRASE("Coach", "Potted.");
        if (std::abs(diagnosis.departure->error) < diagnosis.departure->allowed / 3)
            return PHRASE("Coach", "Potted, in the middle of the pocket.");
        return PHRASE("Coach", "Potted, {0} off the middle of a pocket that allowed {1}.")
            .with(degreesIn(diagnosis.departure->error),
                  degreesIn(std::max(diagnosis.departure->allowed, std::abs(diagnosis.departure->error))));
    case Cause::TooSoft:
        return PHRASE("Coach", "Too soft: the aim was good, but {0} did not reach the pocket.").with(ball);
    case Cause::Rattle:
        return PHRASE("Coach", "Too hard: {0} rattled in the pocket's mouth, and on the same line a softer one drops.")
            .with(ball);
    case Cause::Kiss:
        if (diagnosis.kissed == inContext.played->shot.strike->ball)
            return PHRASE("Coach", "The cue ball ran into {0} a second time, and without that it drops.").with(ball);
        return PHRASE("Coach", "The line was good, but {0} was in the way: without it, {1} drops.")
            .with(inWords(labels[*diagnosis.kissed]), ball);
    case Cause::InOff:
        return inContext.record().all(Fact::Kind::Ejection).empty()
                   ? PHRASE("Coach", "The pot was good, but the cue ball went into a pocket too.")
                   : PHRASE("Coach", "The pot was good, but the cue ball flew off the table.");
    case Cause::Foul:
        return PHRASE("Coach", "The pot was good, but the rules do not count it.");
    case Cause::Leave:
        return PHRASE("Coach", "The pot was good, but this drill asks for more.");
    case Cause::RollOff:
        return PHRASE("Coach",
                      "It rolled off: on a true table this stroke pots {0}, but this cloth took the shot off its line.")
            .with(ball);
    case Cause::NoWay:
        return PHRASE("Coach", "No aim would have put {0} in that pocket with this stroke.").with(ball);
    default:
        return wrongAimOf(diagnosis, inWords(labels[pot.ball]));
    }
}

Message untargetedInWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &inContext)
{
    if (diagnosis.isFluke)
        return PHRASE("Coach", "A fluke: a ball dropped, but the aim was not at that pot.");
    if (inContext.rack.drill || inContext.verdict.isFoul)
        return Message::verbatim(inWords(inContext.verdict.ruling, inContext.setup.names));
    if (inContext.layout().table.geometry().pockets.empty())
        return inContext.hasScored()
                   ? PHRASE("Coach", "That scored.")
                   : PHRASE("Coach", "No aim near that one would have scored, with this speed and spin.");
    if (inContext.rack.isBreak)
        return PHRASE("Coach", "This was the break, on which any ball may go in.");
    if (inContext.hasScored())
        return PHRASE("Coach", "Potted, as it was called.");
    return inContext.setup.game->info().players == 1
               ? PHRASE("Coach", "The aim was not near any pot.")
               : PHRASE("Coach", "The aim was far from any pot, so this is judged as a safety: a shot to leave the "
                                 "opponent nothing.");
}

Message caromInWords(const coach::Diagnosis &diagnosis)
{
    const coach::Target &target = *diagnosis.target;
    const std::string allowed = degreesIn(target.window->halfWidth());
    if (diagnosis.cause == Cause::None)
        return PHRASE("Coach", "That scored, and the shot allowed {0} of aim to either side.").with(allowed);
    return (target.error > 0 ? PHRASE("Coach", "The aim was {0} too far left, and the shot allowed {1}.")
                             : PHRASE("Coach", "The aim was {0} too far right, and the shot allowed {1}."))
        .with(degreesIn(target.error), allowed);
}

} // namespace

std::string inWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &inContext)
{
    if (diagnosis.cause == Cause::Miscue)
        return translated(PHRASE(
            "Coach",
            "The cue slipped off the cue ball, since the dot was outside the ring on the dial. That is a miscue."));
    if (!diagnosis.target)
        return inWords(untargetedInWords(diagnosis, inContext));
    if (!diagnosis.target->pot)
        return inWords(caromInWords(diagnosis));
    std::string text;
    if (diagnosis.mayBeSafety)
        addSentence(text, PHRASE("Coach", "This may not have been a try at potting {0}, but if it was:")
                              .with(inWords(inContext.layout().labels[diagnosis.target->pot->potted])));
    addSentence(text,
                isOffLine(diagnosis) ? Message::verbatim(offLineInWords(diagnosis)) : potInWords(diagnosis, inContext));
    if (diagnosis.isFluke)
        addSentence(text, PHRASE("Coach", "What did drop was a fluke."));
    return text;
}

std::string cutGlossOf(const coach::Diagnosis &diagnosis)
{
    if (!isOffLine(diagnosis) || !isMissOfCut(diagnosis))
        return {};
    return translated(diagnosis.isThick(diagnosis.departure->error)
                          ? PHRASE("Coach", "Thick means that too much of the ball was hit.")
                          : PHRASE("Coach", "Thin means that too little of the ball was hit."));
}

std::string glossOf(const coach::Diagnosis &diagnosis)
{
    std::string text;
    if (!isOffLine(diagnosis)) {
        if (diagnosis.cause == Cause::Squirt || diagnosis.cause == Cause::Swerve)
            addSentence(text, diagnosis.cause == Cause::Squirt ? squirtGloss() : swerveGloss());
        return text;
    }
    text = cutGlossOf(diagnosis);
    addSentence(text, PHRASE("Coach", "These angles are of that ball's path, which turns far more than the cue does."));
    if (const auto effect = worstEffectIn(diagnosis))
        addSentence(text, effect->gloss);
    return text;
}

std::string changeInWords(const Stroke &from, const Stroke &to)
{
    constexpr double leastTurn = 0.005 * degree;
    constexpr double leastPace = 0.03;
    constexpr double leastTip = 0.04; // radii

    std::string text;
    if (const double turn = turnBetween(from.direction, to.direction); std::abs(turn) > leastTurn)
        addSentence(text,
                    (turn > 0 ? PHRASE("Coach", "Aim {0} further left.") : PHRASE("Coach", "Aim {0} further right."))
                        .with(degreesIn(turn)));
    if (const double pace = to.speed / from.speed; std::abs(pace - 1) > leastPace && std::isfinite(pace))
        addSentence(text, (pace > 1 ? PHRASE("Coach", "Play it {0}% harder.") : PHRASE("Coach", "Play it {0}% softer."))
                              .with(percentOff(pace)));
    if (std::abs(to.height - from.height) > leastTip)
        addSentence(text, to.height > from.height ? PHRASE("Coach", "Strike the cue ball higher.")
                                                  : PHRASE("Coach", "Strike the cue ball lower."));
    if (std::abs(to.side - from.side) > leastTip)
        addSentence(text, to.side > from.side ? PHRASE("Coach", "Strike it further to the right.")
                                              : PHRASE("Coach", "Strike it further to the left."));
    return text;
}

} // namespace baize
