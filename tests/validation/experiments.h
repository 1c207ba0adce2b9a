#pragma once

#include "support/fixtures.h"

namespace baize::test {

// Published experiments, repeated in the simulator. Each figure is credited where it stands.

struct Reading {
    double x;
    double low; ///< what was measured: one value, or a spread
    double high;
    double simulated;

    [[nodiscard]] double miss() const { return simulated - std::clamp(simulated, low, high); }
};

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

    [[nodiscard]] std::vector<double> misses() const;
    [[nodiscard]] double rmsMiss() const;
    [[nodiscard]] double worstMiss() const;
};

[[nodiscard]] Experiment throwAgainstCut(const Resolver &pool);
[[nodiscard]] Experiment squirt(const Resolver &pool);
[[nodiscard]] Experiment snookerRebound(const Resolver &snooker);
[[nodiscard]] Experiment slidingBanks(const Resolver &pool);
[[nodiscard]] Experiment cornerFive(const Resolver &pool, const Resolver &carom);
[[nodiscard]] Experiment tableLengths(const Resolver &pool);
[[nodiscard]] Experiment breaks(const Resolver &pool, int racks);
[[nodiscard]] Experiment tipContactTime(const Resolver &pool);
[[nodiscard]] Experiment jumps(const Resolver &pool);

/// With the mouth of Alciatore's own figures.
[[nodiscard]] Experiment pocketWidth(const Resolver &pool, bool isCorner);

} // namespace baize::test
