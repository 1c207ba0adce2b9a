#include "stroke_fit.h"

#include "game/angles.h"
#include "game/table_marks.h"

#include <baize/physics/motion.h>

namespace baize::fit {
namespace {

/// A guess is how the ball sets off, which the first samples pin down, and then what they do not show.
enum Term { Speed, Heading, Elevation, Side, Height, TermCount };

Vector terms(double speed, double heading, double elevation, double side, double height)
{
    return (Vector(TermCount) << speed, heading, elevation, side, height).finished();
}

class Fitter {
public:
    Fitter(const TrackedShot &tracked, const Resolver &resolver)
        : m_tracked(tracked)
        , m_resolver(resolver)
        , m_shot(tracked.layout.shot(Strike{tracked.cueBall, {}}))
        , m_alone{m_shot.table, {m_shot.balls[tracked.cueBall]}, {}}
    {
        m_alone.balls.front().state.position.head<2>() = centreSpot(m_shot.table.geometry()).head<2>();
    }

    /// Many starts are fitted to the first moments, and the best of them to ever more of the track, since a small
    /// error early sends a ball a wholly different way later. A random search then looks for what they missed.
    FittedStroke fit()
    {
        std::vector<Attempt> attempts = starts();
        for (const auto &[horizon, kept] :
             {std::pair(0.5, 45U), {0.9, 40U}, {1.5, 30U}, {2.4, 20U}, {4.0, 14U}, {HUGE_VAL, 10U}}) {
            watchUntil(horizon, 40);
            attempts.resize(std::min<std::size_t>(attempts.size(), kept));
            for (Attempt &attempt : attempts)
                descend(attempt, 5);
            rank(attempts);
        }
        watchUntil(HUGE_VAL, 60);
        for (unsigned round = 0; const auto &[kept, reach, evaluations] :
                                 {std::tuple(10U, 0.6, 1500), {10U, 1.3, 1500}, {5U, 0.5, 2000}, {3U, 0.2, 2500}}) {
            attempts.resize(kept);
            for (Attempt &attempt : attempts)
                attempt.cost = searchWidely(
                    attempt.guess, reach * reachFrom(attempt.guess),
                    [this](const Vector &guess) { return costOf(guess); }, evaluations, ++round);
            rank(attempts);
        }
        return std::ranges::min(polish(attempts[0]), polish(attempts[1]), {}, &FittedStroke::error);
    }

    FittedStroke refine(const Vector &guess)
    {
        Attempt attempt{guess};
        for (const double horizon : {2.0, 4.0}) {
            watchUntil(horizon, 40);
            descend(attempt, 3);
        }
        watchUntil(HUGE_VAL, 50);
        searchWidely(
            attempt.guess, 0.12 * reachFrom(guess), [this](const Vector &tried) { return costOf(tried); }, 600, 1);
        return std::ranges::min(polish(attempt), polish({guess}), {}, &FittedStroke::error);
    }

    Vector missesOf(const Vector &guess)
    {
        watchUntil(HUGE_VAL, missCount / 2);
        measure(guess, m_residuals);
        Vector misses = Vector::Zero(missCount);
        misses.head(m_residuals.size()) = m_residuals;
        return misses;
    }

private:
    struct Attempt {
        Vector guess;
        double cost = HUGE_VAL;
    };

    /// Best first, except that one which has come to the same place as a better one goes to the back.
    static void rank(std::vector<Attempt> &attempts)
    {
        std::ranges::sort(attempts, {}, &Attempt::cost);
        std::vector<Attempt> distinct;
        std::vector<Attempt> repeats;
        for (const Attempt &attempt : attempts) {
            const bool isRepeat = std::ranges::any_of(distinct, [&](const Attempt &better) {
                return (attempt.guess - better.guess).cwiseQuotient(reachFrom(better.guess)).norm() < 0.5;
            });
            (isRepeat ? repeats : distinct).push_back(attempt);
        }
        std::ranges::copy(repeats, std::ranges::copy(distinct, attempts.begin()).out);
    }

    FittedStroke polish(Attempt attempt)
    {
        watchUntil(HUGE_VAL, missCount / 2);
        descend(attempt, 6);
        watchUntil(HUGE_VAL, m_tracked.samples.size());
        const double squares = costOf(attempt.guess);
        return {strokeFor(attempt.guess), std::sqrt(squares), attempt.guess};
    }

    static Vector reachFrom(const Vector &guess)
    {
        return terms(0.1 * std::abs(guess[Speed]) + 1e-3, 0.6 * degree, 9 * degree, 0.25, 0.3);
    }

    [[nodiscard]] std::vector<Attempt> starts() const
    {
        const Vec3 from = flat(m_tracked.layout.position(m_tracked.cueBall));
        Vec3 velocity = Vec3::UnitX();
        for (const Sample &sample : m_tracked.samples) {
            if (sample.ball != m_tracked.cueBall || sample.time <= 0)
                continue;
            velocity = (sample.position - from) / sample.time;
            if ((sample.position - from).norm() > 0.04)
                break;
        }
        std::vector<Attempt> attempts;
        for (const double elevation : {2 * degree, 9 * degree, 20 * degree}) {
            for (const double side : {-0.44, -0.22, 0.0, 0.22, 0.44}) {
                for (const double height : {-0.3, 0.0, 0.3})
                    attempts.push_back({terms(velocity.norm(), directionOf(velocity), elevation, side, height)});
            }
        }
        return attempts;
    }

    /// Takes about `count` of the samples up to that time, evenly along each ball's track. Balls take turns in
    /// time order, so even steps through that could land on one ball alone.
    void watchUntil(double horizon, std::size_t count)
    {
        const auto &all = m_tracked.samples;
        std::vector seen(all.begin(),
                         std::max(std::ranges::upper_bound(all, horizon, {}, &Sample::time), all.begin() + 3));
        std::ranges::stable_sort(seen, {}, &Sample::ball);
        const std::size_t taken = std::min(count, seen.size());
        m_samples.clear();
        for (std::size_t index = 0; index < taken; ++index)
            m_samples.push_back(seen[(2 * index + 1) * seen.size() / (2 * taken)]);
        std::ranges::stable_sort(m_samples, {}, &Sample::time);
        m_residuals.resize(2 * std::ssize(m_samples));
    }

    Stroke strokeFor(const Vector &guess)
    {
        constexpr double widestTip = 0.58; // radii: the most that has been measured without a miscue, and a little
        const double scale = widestTip / std::max(std::hypot(guess[Side], guess[Height]), widestTip);
        Stroke stroke{1, 0, std::min(std::abs(guess[Elevation]), 60 * degree), scale * guess[Side],
                      scale * guess[Height]};

        // A trial stroke along x shows how the cue's speed and direction become the ball's.
        m_alone.strike = Strike{0, stroke};
        const Outcome &trial = m_simulator.run(m_alone, m_resolver, {.eventLimit = 1});
        const Vec3 launch = trial.changes.empty() ? Vec3::UnitX() : flat(trial.changes.front().after.velocity);
        stroke.speed = std::clamp(guess[Speed] / (launch.norm() + 1e-9), 0.01, 20.0);
        stroke.direction = guess[Heading] - directionOf(launch);
        return stroke;
    }

    void measure(const Vector &guess, Vector &residuals)
    {
        m_shot.strike = Strike{m_tracked.cueBall, strokeFor(guess)};
        const auto isPast
            = [end = m_samples.back().time](const Event &event, const Outcome &) { return event.time > end; };
        const Outcome &outcome = m_simulator.run(m_shot, m_resolver, {.eventLimit = 1000, .stopAfter = isPast});

        m_balls = m_shot.balls;
        m_since.assign(m_balls.size(), 0);
        auto event = outcome.events.begin();
        const double weight = 1 / std::sqrt(m_samples.size());
        for (Eigen::Index row = 0; const auto &[time, ball, position] : m_samples) {
            for (; event != outcome.events.end() && event->time <= time; ++event) {
                for (const BallChange &change : outcome.changesOf(*event)) {
                    m_balls[change.ball].state = change.after;
                    m_since[change.ball] = event->time;
                }
            }
            residuals.segment<2>(2 * row++)
                = weight
                  * (advance(m_balls[ball], time - m_since[ball], m_resolver.constants).position - position).head<2>();
        }
    }

    double costOf(const Vector &guess)
    {
        measure(guess, m_residuals);
        return m_residuals.squaredNorm();
    }

    void descend(Attempt &attempt, int iterations)
    {
        const auto slopesAt = [this](const Vector &guess, Eigen::MatrixXd &slopes) {
            Vector there(m_residuals.size());
            measure(guess, m_residuals);
            for (Eigen::Index term = 0; term < TermCount; ++term) {
                measure(guess + smallSteps()[term] * Vector::Unit(TermCount, term), there);
                slopes.col(term) = (there - m_residuals) / smallSteps()[term];
            }
        };
        const auto residualsAt = [this](const Vector &guess, Vector &residuals) { measure(guess, residuals); };
        attempt.cost = leastSquares(attempt.guess, m_residuals.size(), residualsAt, slopesAt, iterations);
    }

    const TrackedShot &m_tracked;
    const Resolver &m_resolver;
    Shot m_shot;
    Shot m_alone; ///< the cue ball, with nothing near it
    Simulator m_simulator;
    std::vector<Sample> m_samples;
    Vector m_residuals;
    std::vector<Ball> m_balls; ///< each as of its last event
    std::vector<double> m_since;
};

} // namespace

const Vector &smallSteps()
{
    static const Vector steps = terms(5e-4, 0.002 * degree, 0.03 * degree, 5e-4, 5e-4);
    return steps;
}

Vector missesOf(const TrackedShot &shot, const Resolver &resolver, const Vector &guess)
{
    return Fitter(shot, resolver).missesOf(guess);
}

FittedStroke fitStroke(const TrackedShot &shot, const Resolver &resolver)
{
    return Fitter(shot, resolver).fit();
}

FittedStroke refine(const TrackedShot &shot, const Resolver &resolver, const Vector &guess)
{
    return Fitter(shot, resolver).refine(guess);
}

} // namespace baize::fit
