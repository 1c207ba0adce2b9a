#pragma once

#include "minimise.h"
#include "table/angles.h"
#include "tracked_shot.h"

#include <baize/physics/recorded_legs.h>

namespace baize::fit {

/// The terms of a guess. Speed and Heading are the ball's as it sets off, since the first samples pin those down better
/// than the cue's. From FirstShift on come an x and a y for each of the first balls to move, which say how far its true
/// place of rest is from where it was seen.
enum Term { Speed, Heading, Elevation, Side, Height, Delay, FirstShift };

/// The terms before Delay make the stroke.
constexpr Eigen::Index strokeTerms = Delay;

/// A cue that only clears the rail, as most do, stands up to about this high.
constexpr double steepestLevelCue = 8 * degree;

/// About how far the best physics strays from a real table, over a whole shot.
constexpr double usualDrift = 0.02; // m

/// What is taken for granted while a track is fitted.
struct Premise {
    bool isRaised = false;                ///< the cue may be steeper than a level one
    bool isStruckAtStart = false;         ///< the film was cut at the strike, so there is no delay
    std::optional<double> elevation = {}; ///< overrules the guess's elevation
};

/// Plays guesses at a tracked shot, and says how far each is from the track.
class TrackModel {
public:
    /// The tracked shot and the resolver must outlive the model.
    TrackModel(const TrackedShot &tracked, const Resolver &resolver, Premise premise);

    Premise premise;

    [[nodiscard]] Eigen::Index termCount() const { return FirstShift + 2 * std::ssize(m_shifted); }

    /// From now on, measure() takes about `count` of the samples up to `horizon` seconds after the strike. `drift` is
    /// how far a simulation is expected to stray from the real balls, in metres, once the shot is well under way.
    void watch(double horizon, std::size_t count, double drift);
    [[nodiscard]] Eigen::Index sampleCount() const { return std::ssize(m_watched); }
    /// The samples are in order of time.
    [[nodiscard]] std::span<const Sample> watched() const { return m_watched; }
    [[nodiscard]] Eigen::Index residualCount() const { return 2 * sampleCount() + termCount(); }

    /// Gives the residuals in standard errors: the miss in x and y at each watched sample, and then how unusual each
    /// term is.
    void measure(const Vector &guess, Vector &residuals);
    void measureSlopes(const Vector &guess, Eigen::MatrixXd &slopes);
    /// The sum of the squares of the residuals.
    double costOf(const Vector &guess);
    /// Returns the misses at each watched sample, in metres.
    Vector missesOf(const Vector &guess);
    /// Returns the RMS error over every sample, in metres.
    double rmsErrorOf(const Vector &guess);

    /// Returns the guess's shot, with the balls where the guess has them.
    Shot shotOf(const Vector &guess);
    /// The cue ball's velocity in plan, as it leaves the tip.
    Vec3 launchOf(const Stroke &stroke);
    [[nodiscard]] double delayOf(const Vector &guess) const;

private:
    void setUp(const Vector &guess);
    void findMisses(const Vector &guess, std::span<const Sample> samples, Eigen::Ref<Vector> misses);

    const TrackedShot &m_tracked;
    const Resolver &m_resolver;
    std::vector<std::size_t> m_shifted; ///< the balls whose places of rest are fitted
    std::vector<Sample> m_telling;      ///< the samples, less most of those of balls at rest
    std::vector<Sample> m_watched;
    Vector m_weights; ///< one for each miss
    double m_drift = 0;

    Shot m_shot;
    Shot m_alone; ///< the cue ball, with nothing near it
    Simulator m_simulator;
    Vector m_residuals;
    RecordedLegs m_legs;
};

/// Returns a step in the term that is small enough to take a slope over.
[[nodiscard]] double smallStepIn(Eigen::Index term);

} // namespace baize::fit
