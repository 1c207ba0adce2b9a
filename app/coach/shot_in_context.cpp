#include "shot_in_context.h"

namespace baize::coach {

ai::Plan ShotInContext::plan() const
{
    const Strike &strike = *played->shot.strike;
    return {layout().position(strike.ball), strike, call, strike.stroke.elevation};
}

ShotRecord ShotInContext::record() const
{
    return recordShot(layout(), played->shot.strike->ball, played->shot.physics.constants, played->outcome);
}

std::optional<ShotInContext> shotInContextAt(const MatchHistory &history, std::size_t step)
{
    const StepPtr after = history.at(step);
    if (step == 0 || !after->shot || !after->shot->shot.strike)
        return std::nullopt;
    Rack rack = history.at(step - 1)->standing.rack();
    const ShotSetup &shot = after->shot->shot;
    // The labels differ where the step before was damaged, and has a stand-in.
    if (rack.isLag || rack.layout.labels != shot.layout.labels
        || turnIn(history.setup, rack).cueBall != shot.strike->ball)
        return std::nullopt;
    rack.layout = shot.layout;
    // In practice the cue ball may always be moved, but the question is how to play it from where it lay.
    if (history.setup.game->info().isFreePlay)
        rack.hand = Hand::None;
    return ShotInContext{history.setup, std::move(rack), after->shot, after->call, after->standing.verdict};
}

PlayedShot playOut(Layout layout, const ai::Plan &plan, const Profile &profile, const Resolver &resolver)
{
    layout.place(plan.strike.ball, plan.place);
    PlayedShot played{ShotSetup{std::move(layout), plan.strike, profile}, {}};
    played.outcome = unlessFailed(Simulator().run(played.shot.shot(), resolver));
    return played;
}

} // namespace baize::coach
