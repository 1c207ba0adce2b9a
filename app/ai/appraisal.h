#pragma once

#include "skill.h"

namespace baize::ai {

/// What a player's lead in points adds to any appraisal.
[[nodiscard]] double leadOf(const Rack &rack, std::size_t player);

/// How good a standing is for one player, roughly as their chance of taking the rack. Whoever has a choice to make
/// is taken to make the best one, and both players to have this skill.
[[nodiscard]] double appraise(const MatchSetup &setup, const Verdict &verdict, std::size_t player, const Skill &skill);

/// The index of the option that is best for the player who must choose.
[[nodiscard]] std::size_t bestOption(const MatchSetup &setup, const Verdict &verdict, const Skill &skill);

} // namespace baize::ai
