#pragma once

#include "rules/game.h"

namespace baize {

/// A game in which each player clears a group of balls, and then one last ball. The memory holds player 0's `group`.
class Groups {
public:
    constexpr Groups(BallKind first, BallKind second, BallKind last)
        : m_kinds{first, second}
        , m_last(last)
    {
    }

    /// Empty while the table is open.
    [[nodiscard]] std::optional<BallKind> of(const Rack &rack, std::size_t player) const;
    void give(Rack &rack, std::size_t player, BallKind group) const;

    [[nodiscard]] std::size_t lastBall(const Rack &rack) const;

    /// The balls that are up of one group, or with none given, of both.
    [[nodiscard]] std::vector<std::size_t> left(const Rack &rack, std::optional<BallKind> group) const;

    /// Once the groups are decided, each player's count of balls left: under the first group's code or the second's, or
    /// with none left, the third.
    void noteBallsLeft(const Rack &rack, const std::array<Code, 3> &codes, Turn &turn) const;

    /// As a Game gives them.
    [[nodiscard]] std::vector<std::vector<std::size_t>> clearances(const Rack &rack) const;

private:
    std::array<BallKind, 2> m_kinds;
    BallKind m_last;
};

} // namespace baize
