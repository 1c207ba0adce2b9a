#include "cue_motion.h"

#include "table/event_types.h"

namespace baize::ui {

CueLine followThrough(const Replay &replay, const CueLine &addressed, double time)
{
    constexpr double keptSpeed = 0.6;  // of the cue's, once the ball has gone
    constexpr double furthest = 0.045; // m
    constexpr double braking = 15;     // m/s²
    constexpr double deepestDrop = 0.005;

    const auto &[ball, stroke] = replay.shot().strike.value_or(Strike());
    const bool isMiscue = hasStrikeFlag(replay.outcome(), miscueFlag);
    const double speed = keptSpeed * stroke.speed;
    const double travel
        = std::min({furthest, speed * speed / (2 * braking), deepestDrop / (addressed.back.z() + 1e-9)});
    const double left = std::max(0.0, 1 - speed * time / (2 * travel + 1e-9));
    const Vec3 tip = addressed.tip - travel * (1 - left * left) * addressed.back;

    const Vec3 centre = replay.stateAt(ball, time).position;
    const double radius = replay.shot().balls[ball].params.radius;
    double behind = (tip - centre).dot(addressed.back);
    Vec3 aside = tip - centre - behind * addressed.back;
    if (isMiscue) {
        const double clear = std::sqrt(std::max(0.0, radius * radius - std::pow(std::max(behind, 0.0), 2)));
        aside *= std::max(1.0, clear / (aside.norm() + 1e-9));
    } else if (aside.norm() < radius) {
        behind = std::max(behind, std::sqrt(radius * radius - aside.squaredNorm()));
    }
    Vec3 place = centre + aside + behind * addressed.back;
    place.z() = std::max(place.z(), std::min(cueTipRadius, addressed.tip.z()));
    return {place, addressed.back};
}

} // namespace baize::ui
