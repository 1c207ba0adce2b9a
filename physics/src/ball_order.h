#pragma once

#include <baize/physics/simulator.h>

namespace baize {

/// Puts a shot's balls in the order of their places, and gives the results back in the shot's own order.
///
/// Events at one instant are taken by their balls' indices, and sums are rounded in that order too. In the order of
/// their places, the same balls give the same bits however a file lists them.
class BallOrder {
public:
    /// Returns the shot in that order. It is valid until the next call.
    [[nodiscard]] const Shot &sort(const Shot &shot);

    /// Renumbers the balls of an event that has just been recorded.
    void restore(const Event &event, Outcome &outcome) const
    {
        for (BallChange &change : std::span(outcome.changes).subspan(event.firstChange))
            change.ball = m_places[change.ball].ball;
        for (BallPair &pair : std::span(outcome.pairs).subspan(event.firstPair))
            pair = {m_places[pair.first].ball, m_places[pair.second].ball};
        for (CushionTouch &touch : std::span(outcome.touches).subspan(event.firstTouch))
            touch.ball = m_places[touch.ball].ball;
    }

    [[nodiscard]] std::size_t indexInShot(std::size_t sorted) const { return m_places[sorted].ball; }

private:
    struct Place {
        double key;
        std::size_t ball; ///< its index in the shot
    };

    std::vector<Place> m_places;
    std::optional<Shot> m_sorted;
};

} // namespace baize
