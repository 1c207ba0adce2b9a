#include "skill.h"

#include "weights.h"

namespace baize::ai {

namespace {

/// How many times its usual size the aim's error is.
double roughnessAt(double elevation)
{
    return std::max(1.0, elevation / weights::strokes::easyElevation);
}

} // namespace

Stroke Skill::execute(Stroke stroke, double ballRadius, Random &random) const
{
    constexpr double widestTip = 0.7; // radii: both together stay on the ball

    stroke.direction += aim * roughnessAt(stroke.elevation) * random.normal();
    stroke.elevation = std::clamp(stroke.elevation + elevation * random.normal(), 0.0, 90 * degree);
    stroke.speed = std::clamp(stroke.speed + speed * random.normal(), 0.05, 50.0);
    stroke.side = std::clamp(stroke.side + tip / ballRadius * random.normal(), -widestTip, widestTip);
    stroke.height = std::clamp(stroke.height + tip / ballRadius * random.normal(), -widestTip, widestTip);
    return stroke;
}

double Skill::scatter(double cueElevation) const
{
    return std::hypot(aim * roughnessAt(cueElevation), weights::sight::squirtPerTipError * tip);
}

const Skill &skillOf(Level level)
{
    constexpr Manner bold{.attack = 0.12};
    constexpr Manner careful{.attack = -0.08};
    constexpr Manner banker{.bank = 0.2};

    // The pro's errors are those of the computer-pool tournaments. The rest space the levels evenly in rating.
    static constexpr auto skills = std::to_array<Skill>({
        {2.2 * degree, 1.4 * degree, 0.25, 0.0027, 200, 0, bold},
        {1.5 * degree, 1 * degree, 0.2, 0.002, 300, 0},
        {1.04 * degree, 0.75 * degree, 0.175, 0.00165, 450, 0.2, bold},
        {0.77 * degree, 0.6 * degree, 0.15, 0.00135, 750, 0.35, banker},
        {0.57 * degree, 0.48 * degree, 0.13, 0.00115, 1100, 0.5, careful},
        {0.45 * degree, 0.4 * degree, 0.12, 0.001, 1500, 0.6},
        {0.325 * degree, 0.3 * degree, 0.11, 0.00085, 2000, 0.7, bold},
        {0.22 * degree, 0.21 * degree, 0.095, 0.0007, 3200, 0.85, banker},
        {0.18 * degree, 0.16 * degree, 0.085, 0.0006, 4300, 0.95, careful},
        {0.125 * degree, 0.1 * degree, 0.075, 0.0005, 8000, 1},
        {0.125 * degree, 0.1 * degree, 0.075, 0.0005, 14000, 1, {}, true},
    });
    static_assert(skills.size() == levelNames.size());
    return skills.at(static_cast<std::size_t>(level));
}

Skill skillAt(double rating)
{
    // The champion strikes as the pro does, and nobody more truly.
    rating = std::min<double>(rating, rungOf(Level::Pro).rating);
    auto lower = Level::Novice;
    const auto above = [](Level level) { return static_cast<Level>(static_cast<int>(level) + 1); };
    while (rungOf(above(lower)).rating < rating)
        lower = above(lower);
    const double share = (rating - rungOf(lower).rating) / (rungOf(above(lower)).rating - rungOf(lower).rating);

    Skill skill = skillOf(anchorLevel);
    for (double Skill::*error : {&Skill::aim, &Skill::elevation, &Skill::speed, &Skill::tip})
        skill.*error = skillOf(lower).*error * std::pow(skillOf(above(lower)).*error / skillOf(lower).*error, share);
    return skill;
}

} // namespace baize::ai
