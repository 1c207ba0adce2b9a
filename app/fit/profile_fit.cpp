#include "profile_fit.h"

#include <QtConcurrentMap>

#include <Eigen/QR>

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
        // A track shows nothing of the cue, since the stroke is fitted too, nor of any height; and gravity is known.
        const bool isSeen = !info.key.starts_with("cue_") && info.key != "gravity" && info.key != "min_bounce_height"
                            && info.key != "table_restitution"
                            && (info.key != "ball_friction" || profile.models.at("ball_friction").parameters.empty());
        if (isSeen)
            knobs.push_back({&(profile.constants.*info.member), info.usualMin, info.usualMax});
    }
    for (const auto &[role, kind] :
         {std::pair("ball_friction", "ball_friction"), {"linear_cushion", "cushion"}, {"cloth", "cloth"}}) {
        ModelChoice &choice = profile.models.at(role);
        for (const ParameterInfo &info : catalog.find(kind, choice.id)->parameters) {
            const double margin = info.isExclusive ? (info.max - info.min) / 100 : 0;
            const bool isHeight = choice.id == "rubber_on_slate" && info.key == "lift";
            // These two only scale constants that are knobs already.
            const bool isScale = choice.id == "rubber_on_slate" && (info.key == "bounce" || info.key == "grip");
            if (info.type() == "number" && !isHeight && !isScale)
                knobs.push_back(
                    {&std::get<double>(choice.parameters.at(info.key)), info.min + margin, info.max - margin});
        }
    }
    return knobs;
}

/// The gentler of the slopes on the two sides, since a step can cross a jump, such as a ball just missing another.
Vector slopeOf(const Vector &below, const Vector &here, const Vector &above, double step)
{
    return ((above - here).norm() < (here - below).norm() ? Vector(above - here) : Vector(here - below)) / step;
}

template <class Work> void forEachShot(std::size_t count, QThreadPool *pool, const Work &work)
{
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    QtConcurrent::blockingMap(pool, indices, work);
}

/// Gauss-Newton steps on the profile, with each shot's stroke fitted again after each (variable projection).
/// Every step is taken: a stroke that has been polished for one profile flatters it, so a fair trial would cost a
/// whole search. A knob's unknown is an angle, whose sine spans its range.
class ProfileFitter {
public:
    ProfileFitter(std::span<const TrackedShot> shots, const Physics &start, const Catalog &catalog, QThreadPool *pool)
        : m_shots(shots)
        , m_catalog(catalog)
        , m_pool(pool)
        , m_profile(start.profile)
        , m_knobs(knobsOf(m_profile, catalog))
        , m_start(std::ssize(m_knobs))
        , m_fit{start, std::vector<FittedStroke>(shots.size())}
    {
        for (Eigen::Index index = 0; const auto &[value, low, high] : m_knobs)
            m_start[index++] = std::asin(std::clamp(2 * (*value - low) / (high - low) - 1, -0.99, 0.99));
        m_x = m_start;
    }

    [[nodiscard]] const FittedProfile &fit() const { return m_fit; }

    /// Looks for every stroke afresh, and keeps the old one where that is better.
    void searchStrokes(const Workers &workers)
    {
        const auto fresh = fitStrokes(m_shots, m_fit.physics.resolver, workers);
        std::ranges::transform(fresh, m_fit.strokes, m_fit.strokes.begin(), [](const auto &one, const auto &other) {
            return one.error < other.error ? one : other;
        });
    }

    void step()
    {
        constexpr double pull = 0.5; // to the start, which holds the knobs that the tracks say nothing about
        constexpr double damping = 10;
        const Eigen::Index count = m_x.size();
        std::vector<std::array<Physics, 2>> beside;
        for (Eigen::Index knob = 0; knob < count; ++knob)
            beside.push_back({physicsAt(m_x - knobStep * Vector::Unit(count, knob)),
                              physicsAt(m_x + knobStep * Vector::Unit(count, knob))});
        std::vector<Linear> linears(m_shots.size());
        forEachShot(m_shots.size(), m_pool, [&](std::size_t shot) { linears[shot] = linearise(shot, beside); });

        Eigen::MatrixXd curvature = (pull + damping) * Eigen::MatrixXd::Identity(count, count);
        Vector gradient = pull * (m_x - m_start);
        for (const Linear &linear : linears) {
            curvature += linear.slopes.transpose() * linear.slopes;
            gradient += linear.slopes.transpose() * linear.misses;
        }
        const Vector change = curvature.colPivHouseholderQr().solve(-gradient);
        m_x += change;
        m_fit.physics = physicsAt(m_x);
        forEachShot(m_shots.size(), m_pool, [&](std::size_t shot) {
            FittedStroke &stroke = m_fit.strokes[shot];
            stroke.guess.head(strokeTerms) -= linears[shot].follows * change;
            stroke = refine(m_shots[shot], m_fit.physics.resolver, stroke);
        });
    }

private:
    static constexpr double knobStep = 2e-4;

    /// One shot's weighted misses, and their slopes by each knob less what another stroke would make up for.
    struct Linear {
        Vector misses;
        Eigen::MatrixXd slopes;
        Eigen::MatrixXd follows; ///< how the best stroke moves against each knob
    };

    Physics physicsAt(const Vector &x)
    {
        for (Eigen::Index index = 0; const auto &[value, low, high] : m_knobs)
            *value = std::lerp(low, high, (1 + std::sin(x[index++])) / 2);
        if (ModelChoice &jaws = m_profile.models.at("circular_cushion");
            jaws.id == m_profile.models.at("linear_cushion").id)
            jaws = m_profile.models.at("linear_cushion");
        return valueOf(resolve(m_profile, m_catalog));
    }

    [[nodiscard]] Linear linearise(std::size_t shot, std::span<const std::array<Physics, 2>> beside) const
    {
        const Physics &physics = m_fit.physics;
        const Vector &guess = m_fit.strokes[shot].guess;
        const auto at = [&](const Physics &tried, const Vector &tryingGuess) {
            return missesOf(m_shots[shot], tried.resolver, m_fit.strokes[shot].premise, tryingGuess);
        };
        Linear linear{at(physics, guess), Eigen::MatrixXd(missCount, std::ssize(beside)), {}};
        Eigen::MatrixXd byStroke(missCount, strokeTerms);
        for (Eigen::Index term = 0; term < strokeTerms; ++term) {
            const Vector change = smallStepIn(term) * Vector::Unit(guess.size(), term);
            byStroke.col(term)
                = slopeOf(at(physics, guess - change), linear.misses, at(physics, guess + change), smallStepIn(term));
        }
        for (Eigen::Index knob = 0; const auto &[below, above] : beside)
            linear.slopes.col(knob++) = slopeOf(at(below, guess), linear.misses, at(above, guess), knobStep);
        linear.follows = byStroke.colPivHouseholderQr().solve(linear.slopes);
        linear.slopes -= byStroke * linear.follows;

        // Neither a shot that no stroke explains, nor one that the least change upsets, may steer the fit.
        constexpr double usualError = 0.02; // m
        constexpr double steepest = 40;
        const double weight
            = std::min(1 / std::hypot(usualError, linear.misses.norm()), steepest / (linear.slopes.norm() + 1e-9));
        linear.misses *= weight;
        linear.slopes *= weight;
        return linear;
    }

    std::span<const TrackedShot> m_shots;
    const Catalog &m_catalog;
    QThreadPool *m_pool;
    Profile m_profile; ///< the knobs point into it
    std::vector<Knob> m_knobs;
    Vector m_start;
    Vector m_x;
    FittedProfile m_fit;
};

} // namespace

std::vector<FittedStroke> fitStrokes(std::span<const TrackedShot> shots, const Resolver &resolver,
                                     const Workers &workers)
{
    std::vector<FittedStroke> strokes(shots.size());
    std::atomic<int> done = 0;
    forEachShot(shots.size(), workers.pool, [&](std::size_t shot) {
        strokes[shot] = fitStroke(shots[shot], resolver);
        workers.report(++done / static_cast<double>(shots.size()));
    });
    return strokes;
}

FittedProfile fitProfile(std::span<const TrackedShot> shots, const Physics &start, const Catalog &catalog,
                         const Workers &workers)
{
    constexpr int rounds = 4;
    constexpr int steps = 15;
    ProfileFitter fitter(shots, start, catalog, workers.pool);
    for (int round = 0; round < rounds; ++round) {
        const auto report = [&](double share) { workers.report((round + share) / (rounds + 1)); };
        fitter.searchStrokes({workers.pool, [&](double share) { report(share / 2); }});
        for (int step = 0; step < steps; ++step) {
            fitter.step();
            report(0.5 + 0.5 * step / steps);
        }
    }
    // Both are fitted afresh, as they would be if they were given as the physics.
    const auto under = [&](const Physics &physics, double done) {
        const auto report = [&](double share) { workers.report((rounds + done + share / 2) / (rounds + 1)); };
        return FittedProfile{physics, fitStrokes(shots, physics.resolver, {workers.pool, report})};
    };
    const FittedProfile changed = under(fitter.fit().physics, 0);
    // A few shots can lead the search away from a profile that was right already.
    const FittedProfile unchanged = under(start, 0.5);
    return medianError(unchanged.strokes) < medianError(changed.strokes) ? unchanged : changed;
}

double medianError(std::span<const FittedStroke> strokes)
{
    std::vector<double> errors;
    for (const FittedStroke &stroke : strokes)
        errors.push_back(stroke.error);
    std::ranges::sort(errors);
    return (errors[(errors.size() - 1) / 2] + errors[errors.size() / 2]) / 2;
}

} // namespace baize::fit
