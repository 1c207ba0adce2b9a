#include "shooting.h"

namespace baize {

bool isAtRest(const Layout &layout)
{
    return std::ranges::all_of(layout.balls, [](const Ball &ball) {
        return ball.state.motion == Motion::Stationary || !isInPlay(ball.state.motion);
    });
}

Result<ReplayFile> simulateShot(const Layout &layout, std::optional<Strike> strike, const Physics &physics,
                                const std::atomic<bool> &isCancelled)
{
    thread_local Simulator simulator;
    if (strike && layout.balls[strike->ball].state.motion != Motion::Stationary)
        strike.reset();
    if (physics.profile.dimensions == 2
        && std::ranges::count(layout.balls, Motion::Airborne, [](const Ball &ball) { return ball.state.motion; }) > 0)
        return tl::unexpected(std::string("a ball starts in the air, but the physics is 2D"));
    ReplayFile file{{layout, strike, physics.profile}, {}};
    const auto stop = [&](const Event &, const Outcome &) { return isCancelled.load(std::memory_order_relaxed); };
    file.outcome = simulator.run(file.shot.shot(), physics.resolver, {.stopAfter = stop});
    if (file.outcome.end == End::Failed || file.outcome.end == End::Interrupted)
        return tl::unexpected(file.outcome.error);
    return file;
}

MatchStep ruleOn(const MatchSetup &setup, const Standing &before, const Call &call, ReplayFile shot)
{
    Standing after = judgeShot(setup, before, call,
                               recordShot(shot.shot.layout, shot.shot.strike.value_or(Strike()).ball,
                                          shot.shot.physics.constants, shot.outcome));
    if (shot.outcome.end == End::EventLimit)
        after.verdict.ruling += " The balls would not come to rest, and were stopped.";
    return {std::move(after), std::make_shared<ReplayFile>(std::move(shot)), call};
}

} // namespace baize
