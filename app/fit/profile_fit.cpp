#include "profile_fit.h"

#include <QtConcurrentMap>

namespace baize::fit {
namespace {

/// A number of a profile that is fitted, and its range.
struct Knob {
    double *value;
    double low;
    double high;
};

std::vector<Knob> knobsOf(Profile &profile, const Catalog &catalog)
{
    std::vector<Knob> knobs;
    for (const ConstantInfo &info : constantInfos()) {
        // A track shows nothing of the cue, since the stroke is fitted too; and gravity is known.
        const bool isSeen = !info.key.starts_with("cue_") && info.key != "gravity" && info.key != "min_bounce_height"
                            && (info.key != "table_restitution" || profile.dimensions == 3)
                            && (info.key != "ball_friction" || profile.models.at("ball_friction").parameters.empty());
        if (isSeen)
            knobs.push_back({&(profile.constants.*info.member), info.usualMin, info.usualMax});
    }
    for (const auto &[role, kind] : {std::pair("ball_friction", "ball_friction"), {"linear_cushion", "cushion"}}) {
        ModelChoice &choice = profile.models.at(role);
        for (const ParameterInfo &info : catalog.find(kind, choice.id)->parameters) {
            const double margin = info.isExclusive ? (info.max - info.min) / 100 : 0;
            if (!info.isFlag())
                knobs.push_back(
                    {&std::get<double>(choice.parameters.at(info.key)), info.min + margin, info.max - margin});
        }
    }
    return knobs;
}

/// Grows as the logarithm of a large error, so that the few shots that no stroke explains do not steer the fit.
double costOf(std::span<const FittedStroke> strokes)
{
    constexpr double usualError = 0.02; // m
    double sum = 0;
    for (const FittedStroke &stroke : strokes)
        sum += std::log1p(std::pow(stroke.error / usualError, 2));
    return sum;
}

template <class Fit> std::vector<FittedStroke> forEachShot(std::size_t count, QThreadPool *pool, const Fit &fit)
{
    std::vector<FittedStroke> strokes(count);
    QtConcurrent::blockingMap(
        pool, strokes, [&](FittedStroke &stroke) { stroke = fit(static_cast<std::size_t>(&stroke - strokes.data())); });
    return strokes;
}

} // namespace

std::vector<FittedStroke> fitStrokes(std::span<const TrackedShot> shots, const Resolver &resolver, const Crew &crew)
{
    std::atomic<int> done = 0;
    return forEachShot(shots.size(), crew.pool, [&](std::size_t index) {
        FittedStroke stroke = fitStroke(shots[index], resolver);
        crew.report(++done / static_cast<double>(shots.size()));
        return stroke;
    });
}

FittedProfile fitProfile(std::span<const TrackedShot> shots, const Physics &start, const Catalog &catalog,
                         const Crew &crew)
{
    constexpr std::array steps{0.05, 0.03, 0.015, 0.008}; // of each range, round by round
    constexpr int evaluations = 300;
    FittedProfile best{start, std::vector<FittedStroke>(shots.size())};
    Profile profile = start.profile;
    const std::vector<Knob> knobs = knobsOf(profile, catalog);
    Vector x(std::ssize(knobs));
    for (Eigen::Index index = 0; const auto &[value, low, high] : knobs)
        x[index++] = std::clamp((*value - low) / (high - low), 0.0, 1.0);

    // Each round looks for every stroke afresh, then moves the profile while the strokes follow it.
    for (int round = 0; const double step : steps) {
        const auto report = [&](double share) { crew.report((round + share) / steps.size()); };
        const auto fresh
            = fitStrokes(shots, best.physics.resolver, {crew.pool, [&](double share) { report(share / 2); }});
        std::ranges::transform(fresh, best.strokes, best.strokes.begin(), [](const auto &one, const auto &other) {
            return one.error < other.error ? one : other;
        });

        int count = 0;
        const auto cost = [&](const Vector &point) {
            for (Eigen::Index index = 0; const auto &[value, low, high] : knobs)
                *value = std::lerp(low, high, point[index++]);
            if (ModelChoice &jaws = profile.models.at("circular_cushion");
                jaws.id == profile.models.at("linear_cushion").id)
                jaws = profile.models.at("linear_cushion");
            const auto physics = resolve(profile, catalog);
            if (!physics)
                return HUGE_VAL;
            auto strokes = forEachShot(shots.size(), crew.pool, [&](std::size_t index) {
                return refine(shots[index], physics->resolver, best.strokes[index]);
            });
            const double sum = costOf(strokes);
            if (sum < costOf(best.strokes))
                best = {*physics, std::move(strokes)};
            report(0.5 + 0.5 * ++count / evaluations);
            return sum;
        };
        searchSmoothly(x, step, cost, evaluations);
        ++round;
    }
    return best;
}

} // namespace baize::fit
