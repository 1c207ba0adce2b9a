#include "skill.h"

#include "game/angles.h"

namespace baize::ai {

Stroke Skill::execute(Stroke stroke, double ballRadius, Random &random) const
{
    std::normal_distribution<double> normal;
    stroke.direction += aim * normal(random);
    stroke.elevation = std::clamp(stroke.elevation + elevation * normal(random), 0.0, 90 * degree);
    stroke.speed = std::clamp(stroke.speed + speed * normal(random), 0.05, 50.0);
    stroke.side = std::clamp(stroke.side + tip / ballRadius * normal(random), -0.7, 0.7);
    stroke.height = std::clamp(stroke.height + tip / ballRadius * normal(random), -0.7, 0.7);
    return stroke;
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
