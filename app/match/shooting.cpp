#include "shooting.h"

#include <baize/physics/scratch.h>

namespace baize {

Result<PlayedShot> simulateShot(const Layout &layout, std::optional<Strike> strike, const Physics &physics,
                                const std::atomic<bool> &isCancelled)
{
    const Scratch<Simulator> simulator;
    if (strike && layout.balls[strike->ball].state.motion != Motion::Stationary)
        strike.reset();
    if (physics.profile.dimensions == 2
        && std::ranges::count(layout.balls, Motion::Airborne, [](const Ball &ball) { return ball.state.motion; }) > 0)
        return fail(Error::Code::BadPhysics, PHRASE("Errors", "a ball starts in the air, but the physics is 2D"));
    PlayedShot played{{layout, strike, physics.profile}, {}};
    const auto stop = [&](const Event &, const Outcome &) { return isCancelled.load(std::memory_order_relaxed); };
    played.outcome
        = simulator->run(played.shot.shot(), physics.resolver, {.eventLimit = physics.eventLimit, .stopAfter = stop});
    if (played.outcome.end == End::Interrupted)
        return fail(Error::Code::Cancelled);
    return attempt([&] {
        unlessFailed(played.outcome);
        return std::move(played);
    });
}

} // namespace baize
