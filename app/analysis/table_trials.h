#pragma once

#include <baize/physics/simulator.h>

// What a player would try on a strange table. A trial is empty if a model fails in it.
namespace baize {

/// The seconds that a perfect lag takes to roll back from the far cushion.
[[nodiscard]] double lagTime(const TablePreset &table, const Constants &constants);

/// The share of its speed that a ball keeps, when it rolls square into a cushion at 2 m/s.
[[nodiscard]] std::optional<double> reboundShare(const TablePreset &table, const Resolver &resolver);

/// The throw, in radians, of a 45° cut played as a stun at 1.5 m/s.
[[nodiscard]] std::optional<double> stunThrow(const TablePreset &table, const Resolver &resolver);

/// Returns how far to the left a ball drifts if it is rolled up the middle, at the pace that takes it the length of a
/// level table. It is empty if the shot fails.
[[nodiscard]] std::optional<double> rollOff(const TablePreset &table, const Resolver &resolver);

} // namespace baize
