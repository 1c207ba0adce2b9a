#pragma once

#include "aim_window.h"
#include "shot_in_context.h"

// The one reading of what a player meant, for the review, the scoresheet and the potting figures. It goes by the
// player's own call or declaration first, then by a drill's goal, and then by the aim. A computer's record of what it
// played for counts as its call. It simulates nothing.
namespace baize::coach {

enum class Tried : std::uint8_t { Break, Pot, Bank, Combination, Carom, Safety, Unclear };

struct Intent {
    Tried tried;
    /// The pot that was meant, if one was. Its kind is Kick for any route that is no plain pot, bank or combination.
    std::optional<ai::Idea> pot = {};

    /// The pot that the aim was nearest to, whether or not it was meant.
    std::optional<ai::Idea> nearest = {};
    /// The chance, for each radian of aim, of a stroke that is not meant for `nearest`, against that of choosing it.
    double otherwise = 0;

    /// Whether a known pot or a carom was meant.
    [[nodiscard]] bool isToScore() const { return pot || tried == Tried::Carom; }
};

[[nodiscard]] Intent intentOf(const ShotInContext &shot);

} // namespace baize::coach
