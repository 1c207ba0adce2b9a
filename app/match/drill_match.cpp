#include "drill_match.h"

namespace baize {

MatchSetup drillSetup(const Drill &drill)
{
    return {&drillGame(), drill.exercises.front().rack.layout.preset};
}

std::optional<Stroke> failedTryBefore(const MatchHistory &history)
{
    const Rack &rack = history.standing().rack();
    const auto last = rack.drill ? history.lastShot() : std::nullopt;
    const StepPtr step = last ? history.at(*last) : nullptr;
    if (!step || !step->standing.verdict.hasFailed || !step->shot->shot.strike)
        return std::nullopt;
    const bool isSame = last == history.cursor() || step->shot->shot.layout.balls == rack.layout.balls;
    return isSame ? std::optional(step->shot->shot.strike->stroke) : std::nullopt;
}

} // namespace baize
