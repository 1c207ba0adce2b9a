#pragma once

#include "experiments.h"

namespace baize::test {

/// Measurements as rings or bars, or as squares if they were held out of the fit, and the simulation as lines, in SVG.
[[nodiscard]] std::string chartOf(const Experiment &experiment);

/// Prints the simulated values and their misses. Those of the readings that were held out of the fit are given apart.
void printReport(const Experiment &experiment);

} // namespace baize::test
