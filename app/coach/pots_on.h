#pragma once

#include "aim_window.h"

// The pots that a player might go for, by geometry alone.
namespace baize::coach {

/// The density of a normal distribution.
[[nodiscard]] double bellCurve(double offset, double spread);

/// Returns the chance, from 0 to 1, that a club player makes the best pot that is on from where the cue ball lies.
[[nodiscard]] double easeOf(const Rack &rack, const Turn &turn);

/// The pots that fit a drill's goal, or else the call. The aim may be further from a pot that `isNamed`.
/// Each one's `chance` is that of a player choosing it from among all pots.
[[nodiscard]] std::vector<ai::Idea> potsFitting(const Rack &rack, const Turn &turn, const Call &call, double direction,
                                                bool isNamed);

/// The pot that an aim is most plainly at.
[[nodiscard]] std::optional<ai::Idea> potAimedAt(const Rack &rack, const Turn &turn, const Call &call,
                                                 double direction);

} // namespace baize::coach
