#pragma once

#include "aim_window.h"

// Changing one thing about a stroke until it works. It takes simulation, and throws whatever a Rehearsal throws.
namespace baize::coach {

enum class Respect : std::uint8_t { Aim, Speed, Height, Side };

using PlanTest = std::function<bool(const ai::Plan &)>;

struct Change {
    Respect respect;
    double size;   ///< from the stroke to the nearest that works, in the player's own standard errors
    ai::Plan plan; ///< a stroke that is safely inside the range that works
};

/// The change of aim that brings a stroke into this window.
[[nodiscard]] Change changeOfAim(const ai::Plan &played, const AimWindow &window, const ai::Errors &errors);

/// Finds the smallest change of speed or of tip with which the stroke works.
[[nodiscard]] std::optional<Change> changeOf(Respect respect, ai::Rehearsal &rehearsal, const ai::Plan &played,
                                             const ai::Errors &errors, const PlanTest &works);

} // namespace baize::coach
