#include "diagnosis.h"

#include "rerun.h"
#include "rules/calling.h"
#include "table/angles.h"
#include "table/cueing.h"

namespace baize::coach {
namespace {

using Cause = Diagnosis::Cause;

std::optional<Departure> departureOf(const Target &target, Rerun &rerun, ai::Rehearsal &rehearsal)
{
    const auto sent = rerun.sendWith({});
    if (!sent || !target.window)
        return std::nullopt;
    const auto right = rehearsal.firstPush(aimed(target.plan, target.window->right), target.pot->ball);
    const auto left = rehearsal.firstPush(aimed(target.plan, target.window->left), target.pot->ball);
    if (!right || !left)
        return std::nullopt;
    const double width = turnBetween(directionOf(*left), directionOf(*right));
    const double middle = directionOf(*left) + width / 2;
    Departure departure{middle, std::abs(width) / 2, turnBetween(middle, *sent)};

    // One after another, so that the parts add up. If the ball is then missed altogether, the aim allowed for them.
    const auto unthrown = rerun.sendWith({.thrown = false});
    const auto unswerved = rerun.sendWith({.thrown = false, .swerve = false});
    const auto plain = rerun.sendWith({false, false, false});
    if (unthrown)
        departure.thrown = turnBetween(*unthrown, *sent);
    if (unthrown && unswerved && plain) {
        departure.swerve = turnBetween(*unswerved, *unthrown);
        departure.squirt = turnBetween(*plain, *unswerved);
    }
    return departure;
}

/// The aim, unless the shot would have been more than half as near without the effects; then the worst of those.
Cause blameFor(const Departure &departure)
{
    const auto share = [&](double part) { return part / departure.error; };
    const double effects = share(departure.thrown + departure.swerve + departure.squirt);
    if (std::abs(1 - effects) > 0.5)
        return Cause::Aim;
    const std::array parts{std::pair(share(departure.thrown), Cause::Throw),
                           std::pair(share(departure.squirt), Cause::Squirt),
                           std::pair(share(departure.swerve), Cause::Swerve)};
    return std::ranges::max(parts).second;
}

/// For a cue ball that never met the first ball.
Cause blameForMissingIt(Rerun &rerun, const ai::Idea &pot)
{
    const auto offBy = [&](Effects effects) {
        const auto sent = rerun.sendWith(effects);
        return sent ? std::abs(turnBetween(directionOf(pot.send), *sent)) : HUGE_VAL;
    };
    constexpr double nearly = 10 * degree; // of the ball's path
    if (offBy({.swerve = false, .squirt = false}) > nearly)
        return Cause::Aim;
    return offBy({.squirt = false}) < offBy({.swerve = false}) ? Cause::Squirt : Cause::Swerve;
}

/// The first ball that had no business in the pot, and without which it is made.
std::optional<std::size_t> kissIn(const ShotRecord &shot, const ai::Idea &pot, Rerun &rerun)
{
    const auto isInPot = [&](std::size_t ball) { return ball == pot.ball || ball == pot.potted; };
    bool hasBegun = false;
    for (const Fact &hit : shot.all(Fact::Kind::Hit)) {
        const bool hasCueBall = hit.ball == shot.cueBall || hit.other == shot.cueBall;
        if (isInPot(hit.ball) && isInPot(hit.other))
            continue;
        if (!isInPot(hit.ball) && !isInPot(hit.other) && (hasBegun || !hasCueBall))
            continue;
        const std::size_t stranger
            = isInPot(hit.ball) || (hit.ball == shot.cueBall && !isInPot(hit.other)) ? hit.other : hit.ball;
        if (stranger != shot.cueBall || std::exchange(hasBegun, true))
            return rerun.dropsWithout(stranger) ? std::optional(stranger) : std::nullopt;
    }
    return std::nullopt;
}

/// The nearest share of the speed that works, going by steps of this factor.
std::optional<double> nearestPace(double step, int steps, const std::function<bool(double)> &works)
{

    double failing = 1;
    for (int count = 0; count < steps; ++count, failing *= step) {
        if (double working = failing * step; works(working)) {
            for (int halving = 0; halving < 5; ++halving) {
                const double middle = (failing + working) / 2;
                (works(middle) ? working : failing) = middle;
            }
            return working;
        }
    }
    return std::nullopt;
}

/// Whether the line was good and the speed was not.
bool blameSpeed(const ShotInContext &inContext, Rerun &rerun, Diagnosis &diagnosis)
{
    const ai::Idea &pot = *diagnosis.target->pot;
    const Knocks knocks = knocksIn(inContext.played->outcome, inContext.layout().table, pot);
    const auto drops = [&](double pace) { return rerun.dropsAt(pace); };
    const auto sent = rerun.sendWith({});
    if (!sent || !isOnCourse(inContext.layout(), pot, *sent))
        return false;
    const bool fellShort = knocks.jaws < 2 && knocks.cushions <= (pot.kind == ai::Idea::Kind::Bank ? 1 : 0);
    if (const auto harder = fellShort ? nearestPace(1.15, 16, drops) : std::nullopt) {
        diagnosis.cause = Cause::TooSoft;
        diagnosis.pace = *harder;
    } else if (const auto softer = knocks.jaws >= 2 ? nearestPace(0.9, 12, drops) : std::nullopt) {
        diagnosis.cause = Cause::Rattle;
        diagnosis.pace = *softer;
    }
    return diagnosis.pace != 1;
}

/// A ball that stops on the way to the pocket, up a slope or on a slow cloth, was simply played too softly.
bool isRolledOff(const ShotInContext &inContext, const ai::Idea &pot, Rerun &rerun)
{
    const Knocks knocks = knocksIn(inContext.played->outcome, inContext.layout().table, pot);
    const Circle &pocket = inContext.layout().table.geometry().pockets[*pot.pocket];
    const Vec3 &end = inContext.played->outcome.finalStates[pot.potted].position;
    const Vec3 line = flat(pocket.center - inContext.layout().position(pot.potted)).normalized();
    const bool isShort
        = knocks.jaws + knocks.cushions == 0 && flat(pocket.center - end).cross(line).norm() < pocket.radius / 2;
    return !isShort && rerun.dropsOnLevelCloth();
}

void explainPot(const ShotInContext &inContext, const Resolver &resolver, ai::Rehearsal &rehearsal,
                Diagnosis &diagnosis)
{
    const Target &target = *diagnosis.target;
    const ai::Idea &pot = *target.pot;
    const Layout &layout = inContext.layout();
    const ShotRecord shot = inContext.record();
    const Vec3 line = lineToGhost(layout, shot.cueBall, pot);
    Rerun rerun(*inContext.played, resolver, pot);
    diagnosis.cut = turnBetween(directionOf(line), directionOf(pot.send));
    diagnosis.distance
        = line.norm() + flat(layout.table.geometry().pockets[*pot.pocket].center - layout.position(pot.ball)).norm();
    diagnosis.departure = departureOf(target, rerun, rehearsal);

    if (const auto sent = rerun.sendWith({}); isMade(pot, shot) && (!sent || isOnCourse(layout, pot, *sent))) {
        if (inContext.hasScored())
            diagnosis.cause = Cause::None;
        else if (!shot.after.isUp(shot.cueBall))
            diagnosis.cause = Cause::InOff;
        else
            diagnosis.cause = inContext.rack.drill && !inContext.verdict.isFoul ? Cause::Leave : Cause::Foul;
        return;
    }
    // Whatever passes a drill was what it asked for.
    if (inContext.rack.drill && inContext.hasScored() && shot.first(Fact::Kind::Pot, pot.potted)) {
        diagnosis = {Cause::None};
        return;
    }
    diagnosis.isFluke = inContext.hasScored();
    diagnosis.kissed = kissIn(shot, pot, rerun);
    if (shot.first(Fact::Kind::Miscue, shot.cueBall))
        diagnosis.cause = Cause::Miscue;
    else if (diagnosis.kissed)
        diagnosis.cause = Cause::Kiss;
    else if (!rehearsal.isLevel() && isRolledOff(inContext, pot, rerun))
        diagnosis.cause = Cause::RollOff;
    else if (blameSpeed(inContext, rerun, diagnosis))
        return;
    else if (!target.window)
        diagnosis.cause = Cause::NoWay;
    else if (target.plan.strike.stroke.speed > inContext.plan().strike.stroke.speed
             && std::abs(target.error) < target.window->halfWidth())
        diagnosis.cause = Cause::TooSoft;
    else
        diagnosis.cause = diagnosis.departure ? blameFor(*diagnosis.departure) : blameForMissingIt(rerun, pot);
}

/// A plain pot that a wild aim might still have been meant for. A player who did mean it should still be told why.
const Target *longShotAmong(const Intents &intents)
{
    constexpr double widestMiss = 30 * degree; // of the ball's path

    const auto found = std::ranges::find_if(intents.targets, [&](const Target &target) {
        return target.pot && target.pot->kind == ai::Idea::Kind::Pot && target.window
               && std::abs(target.error) < widestMiss * target.leverage;
    });
    return found == intents.targets.end() ? nullptr : &*found;
}

bool wasAimGood(Cause cause)
{
    return cause == Cause::TooSoft || cause == Cause::Rattle || cause == Cause::InOff || cause == Cause::Foul
           || cause == Cause::Leave;
}

} // namespace

Diagnosis diagnose(const ShotInContext &inContext, const Target *target, const Resolver &resolver,
                   ai::Rehearsal &rehearsal)
{
    if (!target) {
        // A pocket that the aim did not make obvious was called on purpose, as for a kick.
        const bool wasCalled
            = inContext.call.pocket
              && inContext.call
                     != callFromAim(inContext.layout(), rehearsal.turn(), inContext.plan().strike.stroke.direction);
        const bool isMeant = wasCalled || inContext.rack.isBreak || inContext.rack.drill
                             || inContext.layout().table.geometry().pockets.empty();
        return {.cause = hasStrikeFlag(inContext.played->outcome, miscueFlag) ? Cause::Miscue : Cause::NoTarget,
                .isFluke = inContext.hasScored() && !isMeant};
    }
    Diagnosis diagnosis{inContext.hasScored() ? Cause::None : Cause::Aim, *target};
    if (target->pot)
        explainPot(inContext, resolver, rehearsal, diagnosis);
    return diagnosis;
}

Result<Diagnosis> diagnose(const ShotInContext &inContext, const Resolver &resolver, double rating, bool seeksNearest,
                           const std::atomic<bool> &isCancelled)
{
    return attempt([&] {
        ai::Rehearsal rehearsal(inContext.setup, inContext.rack, resolver, isCancelled);
        const Intents intents = intentsOf(inContext, rehearsal);
        const Target *meant = intents.likeliestAt(rating);
        const Target *target = meant || inContext.hasScored() ? meant : longShotAmong(intents);
        Diagnosis diagnosis = diagnose(inContext, target, resolver, rehearsal);
        diagnosis.mayBeSafety = target != meant;
        // An aim that is true to a blocked pot, and to nothing else, was at that pot.
        for (const Target &blocked : intents.targets) {
            if (inContext.hasScored() || blocked.window
                || (target && std::abs(target->error) < std::abs(blocked.error)))
                continue;
            if (Diagnosis other = diagnose(inContext, &blocked, resolver, rehearsal); other.cause == Cause::Kiss)
                diagnosis = std::move(other);
        }
        const bool hasGoal = diagnosis.target || (inContext.rack.drill && !inContext.rack.isBreak);
        if (seeksNearest && hasGoal && (!inContext.hasScored() || diagnosis.isFluke))
            diagnosis.nearest
                = nearestThatWorks(rehearsal, inContext.plan(), diagnosis.target ? diagnosis.target->pot : std::nullopt,
                                   wasAimGood(diagnosis.cause));
        return diagnosis;
    });
}

} // namespace baize::coach
