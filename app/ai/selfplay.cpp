#include "selfplay.h"

#include "appraisal.h"

#include <chrono>

namespace baize::ai {

RackReport playRack(const MatchSetup &setup, std::size_t breaker, const Resolver &resolver)
{
    constexpr int mostShots = 3000;
    Random random(setup.seed);
    Verdict verdict{setup.game->rackUp(*setup.table, setup.seed, breaker)};
    RackReport report;
    bool isUnbroken = true;
    while (!verdict.rack.winner && report.shots < mostShots) {
        const Skill &skill = skillOf(setup.computers.at(verdict.rack.turn).value_or(Level::Pro));
        if (!verdict.options.empty()) {
            verdict = {Rack(verdict.options[bestOption(setup, verdict, skill)].rack)};
            continue;
        }
        const auto start = std::chrono::steady_clock::now();
        Plan plan = chooseShot(setup, verdict.rack, resolver, skill, random(), false).plan;
        report.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

        plan.strike.stroke = skill.execute(plan.strike.stroke, setup.table->ball.radius, random);
        Rehearsal table(setup, verdict.rack, resolver);
        if (const auto record = table.play(plan))
            verdict = table.judge(plan.call, *record);
        isUnbroken = isUnbroken && table.isSuccess(verdict);
        if (report.shots++ == 0)
            report.breakPotted = isUnbroken;
    }
    report.winner = verdict.rack.winner;
    report.breakAndRun = isUnbroken && report.winner == breaker;
    return report;
}

} // namespace baize::ai
