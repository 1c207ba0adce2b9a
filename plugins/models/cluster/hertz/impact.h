#pragma once

#include <baize/plugin/model.h>

// Steps through one impact, with Hertz's springs between its balls. `contactTime` is that of two balls at 1 m/s.
namespace baize {

constexpr int stepsPerContact = 32;

void pressBalls(const ClusterImpact &impact, const ClusterResult &result, double contactTime, double step);

/// For an impact that has cushions, each of which holds a ball for about `cushionTime`.
void pressAtCushions(const ClusterImpact &impact, const ClusterResult &result, double contactTime, double step,
                     double cushionTime);

} // namespace baize
