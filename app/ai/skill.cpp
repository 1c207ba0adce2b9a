#include "skill.h"

#include "weights.h"

namespace baize::ai {

Errors Skill::errorsOf(const Stroke &stroke, double ballRadius, int cushions) const
{
    using namespace weights::errors;
    const double roughness = std::hypot(std::hypot(1, stroke.speed / roughSpeed), stroke.side / roughSide,
                                        stroke.elevation / roughElevation);
    const double misjudged = perCushion * std::sqrt(cushions * aim / degree);
    const double side = tip / ballRadius * std::hypot(1, stroke.speed / roughSpeedForTip);
    return {std::hypot(aim * roughness, misjudged), elevation, speed, side, heightPerSide * side};
}

std::vector<Slip> evenSlips(std::size_t count, Random &random)
{
    std::vector<Slip> slips(count);
    for (double Slip::*respect : {&Slip::aim, &Slip::elevation, &Slip::speed, &Slip::side, &Slip::height}) {
        const std::vector<double> values = random.evenNormals(count);
        for (std::size_t index = 0; index < count; ++index)
            slips[index].*respect = values[index];
    }
    return slips;
}

Stroke Skill::execute(Stroke stroke, double ballRadius, Random &random, int cushions) const
{
    return execute(stroke, ballRadius,
                   {random.normal(), random.normal(), random.normal(), random.normal(), random.normal()}, cushions);
}

Stroke Skill::execute(Stroke stroke, double ballRadius, const Slip &slip, int cushions) const
{
    constexpr double widestTip = 0.7; // radii: both together stay on the ball

    const Errors errors = errorsOf(stroke, ballRadius, cushions);
    stroke.direction += errors.aim * slip.aim;
    stroke.elevation = std::clamp(stroke.elevation + errors.elevation * slip.elevation, 0.0, 90 * degree);
    stroke.speed = std::clamp(stroke.speed * std::exp(errors.speed * slip.speed), 0.05, 50.0);
    stroke.side = std::clamp(stroke.side + errors.side * slip.side, -widestTip, widestTip);
    stroke.height = std::clamp(stroke.height + errors.height * slip.height, -widestTip, widestTip);
    return stroke;
}

double Skill::scatterOf(const Stroke &stroke) const
{
    const Errors errors = errorsOf(stroke, 1); // with a radius of 1, the tip's error is in metres
    return std::hypot(errors.aim, weights::sight::squirtPerTipError * errors.side);
}

double Skill::scatter() const
{
    return scatterOf({.speed = 1.5, .elevation = 5 * degree, .side = 0.15});
}

const Skill &skillOf(Level level)
{
    static constexpr Manner bold{.attack = 0.12};
    static constexpr Manner careful{.attack = -0.08};
    static constexpr Manner banker{.bank = 0.2};

    // The pro's 4.5% of speed is that of a snooker professional (Kong and others, 2021). The rest were tuned until
    // `baize-sim ladder` gave each level its rating.
    static constexpr auto skills = [] {
        auto all = std::to_array<Skill>({
            {2.08 * degree, 1.4 * degree, 0.18, 0.0027, 200, 0, bold},
            {1.72 * degree, 1 * degree, 0.15, 0.002, 300, 0},
            {1.12 * degree, 0.75 * degree, 0.125, 0.00165, 450, 0.2, bold},
            {0.8 * degree, 0.6 * degree, 0.105, 0.00135, 750, 0.35, banker},
            {0.59 * degree, 0.48 * degree, 0.09, 0.00115, 1100, 0.5, careful},
            {0.46 * degree, 0.4 * degree, 0.08, 0.001, 1500, 0.6},
            {0.355 * degree, 0.3 * degree, 0.07, 0.00085, 2000, 0.7, bold},
            {0.26 * degree, 0.21 * degree, 0.06, 0.0007, 2800, 0.85, banker},
            {0.14 * degree, 0.16 * degree, 0.052, 0.00055, 3800, 0.95, careful},
            {0.085 * degree, 0.1 * degree, 0.045, 0.0004, 6000, 1},
            {0.05 * degree, 0.08 * degree, 0.03, 0.00025, 9000, 1, {}, true},
        });
        for (std::size_t index = 0; index < all.size(); ++index)
            all.at(index).rating = rungs.at(index).rating;
        return all;
    }();
    static_assert(skills.size() == levelNames.size());
    return skills.at(static_cast<std::size_t>(level));
}

Skill skillAt(double rating)
{
    constexpr double lowest = -300; // far enough below the novice for anybody who can hit the cue ball

    Skill skill = skillOf(anchorLevel);
    skill.rating = std::clamp<double>(rating, lowest, rungOf(Level::Champion).rating);
    auto lower = Level::Novice;
    const auto above = [](Level level) { return static_cast<Level>(static_cast<int>(level) + 1); };
    while (rungOf(above(lower)).rating < skill.rating)
        lower = above(lower);
    const double share = (skill.rating - rungOf(lower).rating) / (rungOf(above(lower)).rating - rungOf(lower).rating);
    for (double Skill::*error : {&Skill::aim, &Skill::elevation, &Skill::speed, &Skill::tip})
        skill.*error = skillOf(lower).*error * std::pow(skillOf(above(lower)).*error / skillOf(lower).*error, share);
    return skill;
}

} // namespace baize::ai
