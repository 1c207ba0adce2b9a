#pragma once

#include "inside.h"

#include <unordered_map>

namespace baize::sdk {

/// Turns a match into the numbers of an observation, and the numbers of an action into a shot.
class Spaces {
public:
    explicit Spaces(const MatchSetup &setup);

    [[nodiscard]] const std::array<std::vector<double>, 2> &bounds() const { return m_bounds; }
    [[nodiscard]] std::size_t observationSize() const { return m_bounds[0].size(); }

    /// Writes the match as this player sees it.
    void observe(const Snapshot &now, std::size_t player, std::span<double> numbers) const;

    /// Any numbers from -1 to 1 give a shot that the referee takes, unless the cue must be raised to clear.
    [[nodiscard]] action::Shoot shotFor(const ActionNumbers &numbers, const Snapshot &now) const;

    /// Refuses a number outside the action space. `path` names the action.
    static void check(const ActionNumbers &numbers, const std::function<std::string()> &path);

private:
    BallSet m_balls;
    std::unordered_map<std::string_view, std::size_t> m_rows; ///< by id, since each rack has the balls in its own order
    std::array<std::vector<double>, 2> m_bounds;
};

} // namespace baize::sdk
