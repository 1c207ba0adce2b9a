#pragma once

#include "coach/diagnosis.h"
#include "coach/review.h"
#include "experiments.h"
#include "self_play.h"

// The coach, held against play whose truth is known.
namespace baize::test {

[[nodiscard]] coach::Review reviewOf(std::span<const MatchHistory> matches);

/// Stated chances, and whether each thing then happened.
class Forecasts {
public:
    /// The forecasts of one rack stand or fall together, which the standard errors allow for.
    void beginRack() { m_racks.emplace_back(); }
    /// The outcome is 1 if the thing happened and 0 if not, or else an unbiased estimate of that.
    void add(double chance, double outcome);

    /// Adds every shot that the review gives a chance for.
    void addShotsOf(const coach::Review &review);
    /// Adds one forecast before each shot of a match of one rack, for the player at the table. The function gives the
    /// first player's outcome from a step on.
    void addRackOf(const coach::Review &review, const std::function<double(std::size_t)> &outcomeFrom);

    struct Fifth {
        double stated = 0; ///< in total
        double happened = 0;
        int count = 0;
        double error = 0; ///< the standard error of the share that happened
    };
    [[nodiscard]] std::array<Fifth, 5> fifths() const;
    /// Per cent, with a bar that reaches so many points to either side of each fifth's mean.
    [[nodiscard]] Series series(const std::string &name, double points) const;
    /// For each fifth: the points by which more happened than was stated, their standard error, and the count.
    [[nodiscard]] std::string inWords() const;

private:
    std::vector<std::array<Fifth, 5>> m_racks;
};

/// A pot of one ball on the practice table, to be played with an error put into it.
class SetPot {
public:
    /// Into the foot-left corner of the 9 ft table, at a cut that is positive to the left. The stroke is aimed at the
    /// middle of the aims that pot.
    SetPot(const Vec3 &ball, double cut, double range, Stroke stroke);

    /// What the coach makes of another stroke from there.
    [[nodiscard]] coach::Diagnosis diagnose(const Stroke &stroke) const;
    [[nodiscard]] coach::ShotInContext play(const Stroke &stroke) const;

    Layout layout;
    Stroke good;
    Profile profile = preset("realistic"); ///< for play() and diagnose()
};

/// Errors of aim put into good strokes, and the sizes that the coach gave those that missed, in degrees.
[[nodiscard]] Experiment aimErrors();

} // namespace baize::test
