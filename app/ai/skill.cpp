#include "skill.h"

#include "weights.h"

namespace baize::ai {

Stroke Skill::execute(Stroke stroke, double ballRadius, Random &random) const
{
    constexpr double widestTip = 0.7; // radii: both together stay on the ball

    const double raised = std::max(0.0, stroke.elevation / weights::strokes::easyElevation - 1);
    stroke.direction += aim * (1 + raised) * random.normal();
    stroke.elevation = std::clamp(stroke.elevation + elevation * random.normal(), 0.0, 90 * degree);
    stroke.speed = std::clamp(stroke.speed + speed * random.normal(), 0.05, 50.0);
    stroke.side = std::clamp(stroke.side + tip / ballRadius * random.normal(), -widestTip, widestTip);
    stroke.height = std::clamp(stroke.height + tip / ballRadius * random.normal(), -widestTip, widestTip);
    return stroke;
}

double Skill::scatter() const
{
    return std::hypot(aim, weights::sight::squirtPerTipError * tip);
}

const Skill &skillOf(Level level)
{
    // The pro's errors are those of the computer-pool tournaments.
    static constexpr std::array skills{Skill{1.5 * degree, 1 * degree, 0.2, 0.002, 300, 0},
                                       Skill{0.45 * degree, 0.4 * degree, 0.12, 0.001, 1500, 0.6},
                                       Skill{0.125 * degree, 0.1 * degree, 0.075, 0.0005, 8000, 1}};
    return skills.at(static_cast<std::size_t>(level));
}

} // namespace baize::ai
