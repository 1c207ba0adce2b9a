#include "opponent.h"

#include "search.h"
#include "weights.h"

namespace baize::ai {
namespace {

/// Straight up the table, at the speed that stops nearest to the head cushion under this player's error.
Choice chooseLag(SearchContext &context, const Rack &rack)
{
    using namespace weights::lag;
    Rehearsal rehearsal(context.setup, rack, context.resolver, context.isCancelled);
    const std::size_t ball = rehearsal.turn().cueBall;
    const BallParams &params = rack.layout.balls[ball].params;
    Choice best{{rack.layout.position(ball), {ball, {}}}, {Idea::Kind::Lag, ball, Vec3::UnitX(), 1}};
    rehearsal.address(best.plan);
    double least = HUGE_VAL;
    for (int step = 0; step <= steps; ++step) {
        Plan plan = best.plan;
        plan.strike.stroke.speed
            = cueSpeedFor(std::lerp(slowest, fastest, 1.0 * step / steps), params, context.resolver);
        double total = 0;
        for (int count = 0; count < tries; ++count) {
            Plan tried = plan;
            tried.strike.stroke = context.skill.execute(plan.strike.stroke, params.radius, context.random);
            const auto record = rehearsal.play(tried);
            const bool isFair = record && record->first(Fact::Kind::Cushion, ball) && record->after.isUp(ball);
            total += isFair ? record->after.position(ball).x() : rack.layout.table.geometry().length;
        }
        if (total < least) {
            least = total;
            best.plan = plan;
        }
    }
    return best;
}

} // namespace

Result<Choice> chooseShot(const MatchSetup &setup, const Rack &rack, const Resolver &resolver, const Skill &skill,
                          std::uint64_t seed, const std::atomic<bool> &isCancelled)
{
    // Less where each simulation costs more.
    const double breakShare = skill.plans ? 1 / weights::budget::plannedBreak : 1 / weights::budget::hardBreak;
    const double crowdShare
        = static_cast<double>(weights::sight::mostBalls) / static_cast<double>(rack.layout.balls.size());
    const double simulations
        = skill.simulations * (setup.game->isHardBreak(rack) ? breakShare : 1) * std::min(1.0, crowdShare);
    SearchContext context{setup, resolver, skill, isCancelled, Random(seed), Appraiser(setup, skill, rack.isBreak)};
    return attempt([&] { return rack.isLag ? chooseLag(context, rack) : Search(context, rack, simulations).run(); });
}

Result<double> successRate(const MatchSetup &setup, const Rack &rack, const Resolver &resolver, const Plan &plan,
                           const Skill &skill, const std::atomic<bool> &isCancelled)
{
    const std::size_t tries
        = std::clamp(weights::budget::oddsTries * weights::budget::oddsBalls / rack.layout.balls.size(),
                     weights::budget::fewestOddsTries, weights::budget::oddsTries);
    Rehearsal rehearsal(setup, rack, resolver, isCancelled);
    Random random(rack.seed); // the same slips each time, so that the figure moves only with the aim
    return attempt([&] {
        int successes = 0;
        for (std::size_t count = 0; count < tries; ++count) {
            Plan tried = plan;
            tried.strike.stroke
                = skill.execute(plan.strike.stroke, rack.layout.balls[plan.strike.ball].params.radius, random);
            const auto verdict = rehearsal.verdictOn(tried);
            successes += verdict && rehearsal.isSuccess(*verdict) ? 1 : 0;
        }
        return successes / static_cast<double>(tries);
    });
}

} // namespace baize::ai
