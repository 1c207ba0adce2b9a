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
    const auto launch = played.launch();
    if (!launch)
        return std::nullopt;
    physics.resolver.cueStrike.model = std::make_shared<const HeldLaunch>(*launch);
    return physics;
}

} // namespace baize
