#include "history.h"

namespace baize {

MatchHistory MatchHistory::from(const MatchSetup &setup, Standing first)
{
    return {setup, {std::make_shared<const MatchStep>(MatchStep{std::move(first)})}};
}

std::optional<std::size_t> MatchHistory::lastShot() const
{
    for (std::size_t index = cursor; index > 0; --index) {
        if (steps[index]->shot)
            return index;
    }
    return std::nullopt;
}

void MatchHistory::push(MatchStep next)
{
    steps.resize(++cursor);
    steps.push_back(std::make_shared<const MatchStep>(std::move(next)));
}

MatchStep ruleOn(const MatchSetup &setup, Standing before, const Call &call, PlayedShot played)
{
    const ShotSetup &shot = played.shot;
    before.verdict.rack.layout = shot.layout;
    const std::size_t struck = shot.strike ? shot.strike->ball : turnIn(setup, before).cueBall;
    Standing after
        = judgeShot(setup, before, call, recordShot(shot.layout, struck, shot.physics.constants, played.outcome));
    if (played.outcome.end == End::EventLimit)
        after.verdict.ruling.push_back({Code::BallsStopped});
    return {std::move(after), std::make_shared<const PlayedShot>(std::move(played)), call};
}

} // namespace baize
