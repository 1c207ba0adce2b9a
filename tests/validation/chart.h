#pragma once

#include "experiments.h"

namespace baize::test {

/// Measurements as rings or bars, and the simulation as lines, in SVG.
[[nodiscard]] std::string chartOf(const Experiment &experiment);

} // namespace baize::test
