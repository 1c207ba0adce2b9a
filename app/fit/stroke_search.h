#pragma once

#include "track_model.h"

namespace baize::fit {

/// Looks for the guess that lies nearest a track, under one premise. It takes a set number of simulations, and always
/// the same ones.
class StrokeSearch {
public:
    StrokeSearch(const TrackedShot &tracked, const Resolver &resolver, Premise premise);

    /// The best fit to the first second of the shot, on any likely cloth. `cost` is its sum of squared misses in units
    /// of the camera's noise, and `expected` is what noise alone would leave. A raised cue shows best in that second,
    /// before the errors of the physics have added up.
    struct Opening {
        double cost = HUGE_VAL;
        double expected = 0;
        Vector guess = {};
    };

    /// Call this before searchWhole().
    Opening searchOpening();
    Vector searchWhole();

    /// Tries each kind of spin with the speed, heading and time that another search found.
    Opening searchOpeningLike(const Opening &other);

    /// Takes the place of searchOpening() and searchWhole() for a guess that is nearly right, at a small part of their
    /// cost.
    Vector refine(const Vector &guess);

    /// Fits every term to the whole track, and leaves the model watching the whole track.
    Vector polish(Vector guess);

    /// After polish(), fits a guess again under another premise. The samples keep their weights, so costs compare.
    Vector refit(const Vector &guess, const Premise &premise);

    [[nodiscard]] TrackModel &model() { return m_model; }

private:
    struct Attempt {
        Vector guess;
        double cost = HUGE_VAL;
    };

    [[nodiscard]] std::vector<Attempt> starts() const;
    void follow(double horizon, std::size_t kept);
    void rank();
    Opening openingNear(const Vector &guess);
    Opening bestOpeningOf(std::span<const Attempt> attempts);
    void descend(Attempt &attempt, Eigen::Index terms, int iterations);
    void roam(Attempt &attempt, double reach, int evaluations, unsigned seed);

    const TrackedShot &m_tracked;
    Resolver m_resolver; ///< a copy, so that other cloth can be tried
    TrackModel m_model;
    std::vector<Attempt> m_attempts;
    double m_drift = 0; ///< m: what the last polish found
};

} // namespace baize::fit
