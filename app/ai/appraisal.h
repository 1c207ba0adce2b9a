#pragma once

#include "pattern.h"

#include <unordered_map>

namespace baize::ai {

/// Returns what a player's lead in points adds to the worth of any position.
[[nodiscard]] double leadOf(const MatchSetup &setup, const Rack &rack, std::size_t player);

/// Says what a position is worth to a player, taking both players to have the same skill. Use it on one thread only.
/// The setup and the skill must outlive it.
class Appraiser {
public:
    /// A break is judged a little differently: a hard one more by its pot, and a thin one more by its length.
    Appraiser(const MatchSetup &setup, const Skill &skill, bool isForBreak = false)
        : m_setup(setup)
        , m_skill(skill)
        , m_isForBreak(isForBreak)
    {
    }

    /// Returns roughly the player's chance of taking the rack, assuming that whoever has a choice makes the best one.
    [[nodiscard]] double worthOf(const Verdict &verdict, std::size_t player);
    [[nodiscard]] double worthOf(const Rack &rack, std::size_t player);

    /// The index of the option that is best for the player who must choose.
    [[nodiscard]] std::size_t bestOption(const Verdict &verdict);

private:
    [[nodiscard]] double promiseOf(const Rack &rack, bool isOwn);
    [[nodiscard]] std::optional<double> plannedPots(const Rack &rack, const Turn &turn, bool isOwn);

    const MatchSetup &m_setup;
    const Skill &m_skill;
    bool m_isForBreak;
    std::unordered_map<std::string, Pattern> m_patterns; ///< by clearance and layout: most tries move only the cue ball
};

} // namespace baize::ai
