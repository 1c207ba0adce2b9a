#include "profile_migrations.h"

#include <nlohmann/json.hpp>

namespace baize {

void migrateThrottledCue(const Node &models, Profile &base)
{
    const auto given = models.find("cue_strike");
    const auto cue = base.models.find("cue_strike");
    if (!given || cue == base.models.end() || cue->second.id != "timed_stroke")
        return;
    if (given->json().contains("english_throttle") || given->json().contains("squirt_throttle"))
        cue->second = {"instantaneous_point_3d", {{"tip_restitution", 0.75}}};
}

void migrateFallingFriction(const Node &models, Profile &base)
{
    const auto given = models.find("ball_friction");
    const auto friction = base.models.find("ball_friction");
    if (given && given->json().contains("c") && friction != base.models.end() && friction->second.id == "plateau")
        friction->second = {"alciatore", {{"a", 0.0217}, {"b", 0.0893}, {"c", 0.629}}};
}

} // namespace baize
