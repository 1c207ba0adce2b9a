#include "trial_shots.h"

#include "files/formats/shot_file.h"

namespace baize {

std::vector<Profile> trialSurroundings()
{
    return {findPhysicsPreset("classic-2d")->profiles.on(TableKind::Pool), defaultProfiles().on(TableKind::Pool)};
}

std::string toRunnableLine(const Shot &shot, const Profile &profile)
{
    Layout layout{&defaultTablePreset(), shot.table, {}, shot.balls};
    for (std::size_t ball = 0; ball < shot.balls.size(); ++ball)
        layout.labels.add({std::to_string(ball)});
    return shotToLine({std::move(layout), shot.strike, profile});
}

} // namespace baize
