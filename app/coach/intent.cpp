#include "intent.h"

#include "ai/skill.h"
#include "rules/drills/drill.h"
#include "tuning.h"

namespace baize::coach {
namespace {

double densityOf(const Target &target, double rating, double elevation)
{
    const double scatter = ai::skillAt(rating).scatter(elevation);
    const double alongLine
        = bellCurve(target.lineError, std::hypot(scatter, tuning::slackOfLine.at(rating) * target.leverage));
    if (!target.window)
        return target.likelihood * alongLine;
    const double atMiddle
        = bellCurve(target.error, std::hypot(scatter, tuning::slackInWindow * target.window->halfWidth()));
    const bool hasLine = target.pot && target.pot->kind != ai::Idea::Kind::Bank;
    return target.likelihood * std::lerp(alongLine, atMiddle, hasLine ? tuning::middleShare.at(rating) : 1);
}

/// A drill says which pot was meant, however wild the aim.
bool isSetPot(const Rack &rack)
{
    return rack.drill && exerciseOf(rack).goal.pot;
}

std::vector<ai::Idea> plainPots(Rack rack, const Turn &turn)
{
    rack.hand = Hand::None;
    return ai::ShotFinder(rack, turn, ai::skillOf(anchorLevel)).attacks();
}

/// A player may go for a pot that is blocked, or far too hard for the computer to think of.
void addRashPots(const Rack &rack, const Turn &turn, std::vector<ai::Idea> &pots)
{
    const Layout &layout = rack.layout;
    const auto addIfNew = [&](const ai::Idea &pot) {
        const auto isSame = [&](const ai::Idea &known) {
            return known.kind == pot.kind && known.ball == pot.ball && known.pocket == pot.pocket;
        };
        if (pot.kind == ai::Idea::Kind::Pot && lineToGhost(layout, turn.cueBall, pot).dot(pot.send) > 0
            && std::ranges::none_of(pots, isSame))
            pots.push_back(pot);
    };
    const auto &pockets = layout.table.geometry().pockets;
    Rack bare = rack;
    for (const std::size_t ball : turn.ballsOn) {
        for (std::size_t other = 0; other < layout.balls.size(); ++other)
            bare.layout.balls[other].state.motion
                = other == ball || other == turn.cueBall ? Motion::Stationary : Motion::Pocketed;
        for (ai::Idea pot : plainPots(bare, {turn.cueBall, {ball}})) {
            pot.chance = std::max(tuning::blockedPot * pot.chance, tuning::rashPot);
            addIfNew(pot);
        }
        for (std::size_t pocket = 0; pocket < pockets.size(); ++pocket)
            addIfNew({ai::Idea::Kind::Pot, ball, flat(pockets[pocket].center - layout.position(ball)).normalized(),
                      tuning::rashPot, ball, pocket});
    }
}

double offAim(const Layout &layout, std::size_t cueBall, const ai::Idea &pot, double direction)
{
    return turnBetween(directionOf(lineToGhost(layout, cueBall, pot)), direction);
}

Target targetOf(ai::Rehearsal &rehearsal, const ai::Plan &played, const ai::Idea &pot)
{
    ai::Plan plan = played;
    std::optional<AimWindow> window;
    for (const double pace : tuning::otherPaces) {
        plan.strike.stroke.speed = pace * played.strike.stroke.speed;
        window = windowFor(rehearsal, plan, pot);
        if (window)
            break;
    }
    const double line = aimFor(rehearsal, played, pot);
    const double middle = window ? window->middle() : line;
    const double direction = played.strike.stroke.direction;
    return {pot,
            aimed(window ? plan : played, middle),
            window,
            turnBetween(middle, direction),
            turnBetween(line, direction),
            leverageOf(rehearsal.rack().layout, played.strike.ball, pot),
            pot.chance * (window ? 1 : tuning::impossiblePot)};
}

/// Every window of scoring aims near the stroke's own. A wider one is likelier to be the one that was meant.
std::vector<Target> caromsNear(ai::Rehearsal &rehearsal, const ai::Plan &played)
{
    const double direction = played.strike.stroke.direction;
    const auto scores = [&](double aim) { return rehearsal.succeeds(aimed(played, aim)); };
    std::vector<Target> targets;
    double total = 0;
    for (int count = -tuning::caromSteps; count <= tuning::caromSteps; ++count) {
        const double aim = direction + count * tuning::caromStep;
        if (!targets.empty() && aim < targets.back().window->left)
            continue;
        if (const auto window = windowNear(aim, tuning::caromStep, 0, scores)) {
            const double liking = std::pow(window->halfWidth() + tuning::caromStep / 10, 2);
            targets.push_back(
                {std::nullopt, aimed(played, window->middle()), window, direction - window->middle(), 0, 0, liking});
            total += liking;
        }
    }
    for (Target &target : targets)
        target.likelihood /= total;
    return targets;
}

/// The pots that an aim is anywhere near, the plainest first. Each one's `chance` is that of a player choosing it.
std::vector<ai::Idea> potsNear(const Rack &rack, const Turn &turn, const Call &call, double direction)
{
    std::vector<ai::Idea> pots = plainPots(rack, turn);
    addRashPots(rack, turn, pots);
    double total = 0;
    for (ai::Idea &pot : pots)
        total += pot.chance = std::pow(pot.chance, tuning::fondnessForEase);

    const bool isSet = isSetPot(rack);
    const Goal goal = isSet ? exerciseOf(rack).goal : Goal();
    const Call named = isSet ? Call{goal.pot, goal.pocket} : call;
    std::erase_if(pots, [&](const ai::Idea &pot) {
        const double widest = tuning::widestAim + tuning::widestSend * leverageOf(rack.layout, turn.cueBall, pot);
        const bool isOther
            = isSet ? goal.isBank != (pot.kind == ai::Idea::Kind::Bank) || pot.ball != goal.hit.value_or(pot.ball)
                    : std::abs(offAim(rack.layout, turn.cueBall, pot, direction)) > widest;
        return isOther || (named.ball && pot.potted != named.ball) || (named.pocket && pot.pocket != named.pocket);
    });
    for (ai::Idea &pot : pots)
        pot.chance /= total;
    const auto plainness = [&](const ai::Idea &pot) {
        const double spread = tuning::roughAim + tuning::roughSend * leverageOf(rack.layout, turn.cueBall, pot);
        return pot.chance * bellCurve(offAim(rack.layout, turn.cueBall, pot, direction), spread);
    };
    std::ranges::stable_sort(pots, std::greater(), plainness);
    pots.erase(pots.begin() + std::min(std::ssize(pots), tuning::mostTargets), pots.end());
    return pots;
}

} // namespace

double bellCurve(double offset, double spread)
{
    return std::exp(-0.5 * offset * offset / (spread * spread)) / (spread * std::sqrt(2 * std::numbers::pi));
}

double Intents::densityAt(double rating) const
{
    double density = otherwise;
    for (const Target &target : targets)
        density += densityOf(target, rating, elevation);
    return density;
}

const Target *Intents::likeliestAt(double rating) const
{
    const auto density = [&](const Target &target) { return densityOf(target, rating, elevation); };
    const auto best = std::ranges::max_element(targets, {}, density);
    return best != targets.end() && density(*best) >= otherwise ? &*best : nullptr;
}

std::optional<ai::Idea> potAimedAt(const Rack &rack, const Turn &turn, const Call &call, double direction)
{
    const auto pots = potsNear(rack, turn, call, direction);
    return pots.empty() ? std::nullopt : std::optional(pots.front());
}

Intents intentsOf(const ShotInContext &inContext, ai::Rehearsal &rehearsal)
{
    const ai::Plan played = inContext.plan();
    const Rack &rack = inContext.rack;
    const auto ballsOn = static_cast<double>(std::max<std::size_t>(rehearsal.turn().ballsOn.size(), 1));
    Intents intents{{}, 1 / (tuning::aimsAtBall * ballsOn), played.strike.stroke.elevation};
    if (inContext.layout().table.geometry().pockets.empty()) {
        intents.targets = caromsNear(rehearsal, played);
        return intents;
    }
    const Goal *goal = goalOf(rack);
    const bool isNoPot
        = goal && (goal->cushionsFirst > 0 || goal->jumps || (!goal->pot && goal->play == Goal::Play::Fair));
    if (rack.isBreak || inContext.call.declared || isNoPot)
        return intents;

    for (const ai::Idea &pot : potsNear(rack, rehearsal.turn(), inContext.call, played.strike.stroke.direction))
        intents.targets.push_back(targetOf(rehearsal, played, pot));
    // The easier the best pot, the less often anyone plays safe. Alone at the table, nobody does.
    const auto pots = plainPots(rack, rehearsal.turn());
    const double safety = std::lerp(tuning::safetyWithNoPot, tuning::safetyWithSurePot,
                                    pots.empty() ? 0 : std::sqrt(pots.front().chance));
    intents.otherwise *= isSetPot(rack) ? 0 : inContext.setup.game->info().players == 1 ? tuning::safetyAlone : safety;
    return intents;
}

} // namespace baize::coach
