#include "same_launch.h"

namespace baize {
namespace {

class HeldLaunch final : public CueStrikeModel {
public:
    explicit HeldLaunch(const BallState &launch)
        : m_launch(launch)
    {
    }

    [[nodiscard]] BallState strike(const Ball &, const CueContact &) const override { return m_launch; }

private:
    BallState m_launch;
};

} // namespace

std::optional<Physics> withLaunchOf(const PlayedShot &played, Physics physics)
{
    const Outcome &outcome = played.outcome;
    if (std::ranges::count(outcome.events, EventType::Strike, &Event::type) != 1)
        return std::nullopt;
    const Event &strike = *std::ranges::find(outcome.events, EventType::Strike, &Event::type);
    if (strike.changeCount != 1)
        return std::nullopt;
    physics.resolver.cueStrike.model = std::make_shared<const HeldLaunch>(outcome.changesOf(strike).front().after);
    return physics;
}

} // namespace baize
