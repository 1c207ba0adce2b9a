#pragma once

#include "support/fixtures.h"

namespace baize::test {

// Published experiments, repeated in the simulator. Each figure is credited where it stands.

struct Reading {
    double x;
    double low; ///< what was measured: one value, or a spread
    double high;
    double simulated;
    bool isHeldOut = false; ///< the fit of the cushions and the balls' friction never sees it

    [[nodiscard]] double miss() const { return simulated - std::clamp(simulated, low, high); }
};

constexpr double inch = 0.0254; // m
constexpr double mph = 0.44704; // m/s

[[nodiscard]] inline Reading exactly(double x, double measured, double simulated, bool isHeldOut = false)
{
    return {x, measured, measured, simulated, isHeldOut};
}

/// A result that nobody has measured.
[[nodiscard]] inline Reading unmeasured(double x, double simulated)
{
    return exactly(x, simulated, simulated);
}

struct Series {
    std::string name;
    std::vector<Reading> readings = {};
};

struct Experiment {
    std::string id;
    std::string title;
    std::string xLabel;
    std::string yLabel;
    std::vector<Series> series;
    std::vector<std::string> xNames = {}; ///< if there are any, x counts them from zero

    /// The readings that the fit sees, or those that it does not.
    [[nodiscard]] Experiment only(bool heldOut) const;
    [[nodiscard]] std::vector<double> misses() const;
    [[nodiscard]] double rmsMiss() const;
    [[nodiscard]] double worstMiss() const;
};

[[nodiscard]] Experiment throwAgainstCut(const Resolver &pool);
[[nodiscard]] Experiment throwWithSide(const Resolver &pool);
[[nodiscard]] Experiment throwAgainstSpeed(const Resolver &pool);
[[nodiscard]] Experiment squirt(const Resolver &pool);
[[nodiscard]] Experiment tipContactTime(const Resolver &pool);
[[nodiscard]] Experiment jumps(const Resolver &pool);

[[nodiscard]] Experiment rollingRebounds(const Resolver &resolver, std::string_view table = "pool-9ft",
                                         double speed = 1);
[[nodiscard]] Experiment snookerRebound(const Resolver &snooker);
[[nodiscard]] Experiment slidingBanks(const Resolver &pool);
[[nodiscard]] Experiment rollingKicks(const Resolver &pool);
[[nodiscard]] Experiment cornerFive(const Resolver &pool, const Resolver &carom);
[[nodiscard]] Experiment runningSide(const Resolver &pool);
[[nodiscard]] Experiment tableLengths(const Resolver &pool);

/// How much shorter reverse side makes a kick, in degrees, at the least over the speeds of ordinary kicks.
[[nodiscard]] Series reverseSide(const Resolver &resolver, std::string_view table);
/// How many degrees side turns a rolling ball that meets a cushion square, against its speed.
[[nodiscard]] Series sideOffSquare(const Resolver &resolver, std::string_view table);
/// How high a rolling ball climbs a cushion, in millimetres.
[[nodiscard]] Series cushionHops(const Resolver &resolver, std::string_view table);

/// With the mouth of Alciatore's own figures.
[[nodiscard]] Experiment pocketWidth(const Resolver &pool, bool isCorner);
/// The degrees of aim that pot a ball from near the side rail into a corner, against its speed.
[[nodiscard]] Series windowsDownTheRail(const Resolver &snooker, std::string_view table, double distance = 0.6);

[[nodiscard]] Experiment breaks(const Resolver &pool, int racks);
/// Each of these has a reading for each Racking.
[[nodiscard]] Experiment centreBallOnTheBreak(const Resolver &pool, int racks);
[[nodiscard]] Experiment pottingBreaks(const Resolver &pool, const Resolver &english, int racks);
[[nodiscard]] std::array<Experiment, 2> nineBallBreaks(const Resolver &pool, int racks);

} // namespace baize::test
