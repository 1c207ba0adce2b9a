#pragma once

#include "coach/diagnosis.h"
#include "coach/review.h"
#include "experiments.h"

// The coach, held against play whose truth is known.
namespace baize::test {

/// Racks of 8-ball between two levels, who break in turn. The histories do not say which levels played.
[[nodiscard]] std::vector<MatchHistory> selfPlayed(std::array<Level, 2> levels, std::size_t racks, std::uint64_t seed);
[[nodiscard]] coach::Review reviewOf(std::span<const MatchHistory> matches);

/// Stated chances, and whether each thing then happened.
class Forecasts {
public:
    void addShotsOf(const coach::Review &review);
    /// One before each shot, for the player at the table.
    void addRacksOf(const coach::Review &review);

    struct Fifth {
        double stated = 0; ///< in total
        int happened = 0;
        int count = 0;
    };
    [[nodiscard]] const std::array<Fifth, 5> &fifths() const { return m_fifths; }
    /// Per cent, with a bar that reaches so many points to either side of each fifth's mean.
    [[nodiscard]] Series series(const std::string &name, double points) const;

private:
    void add(double chance, bool hasHappened);

    std::array<Fifth, 5> m_fifths{};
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
