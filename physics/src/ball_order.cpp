#include "ball_order.h"

#include <numbers>

namespace baize {

const Shot &BallOrder::sort(const Shot &shot)
{
    // Along a slanting line on which no row of a rack or a grid has two balls at one place.
    const Vec3 slant(1, std::numbers::inv_pi, std::numbers::egamma);

    // A search plays one position many times, so the last order is the best to start from.
    if (m_places.size() != shot.balls.size()) {
        m_places.resize(shot.balls.size());
        for (std::size_t ball = 0; Place & place : m_places)
            place.ball = ball++;
    }
    for (Place &place : m_places)
        place.key = shot.balls[place.ball].state.position.dot(slant);
    std::ranges::sort(m_places, [](const Place &one, const Place &other) {
        return one.key <= other.key && (one.key < other.key || one.ball < other.ball);
    });

    if (!m_sorted)
        m_sorted = shot;
    m_sorted->table = shot.table;
    m_sorted->strike = shot.strike;
    m_sorted->balls.resize(shot.balls.size());
    for (auto sorted = m_sorted->balls.begin(); const Place &place : m_places)
        *sorted++ = shot.balls[place.ball];
    if (shot.strike)
        m_sorted->strike->ball
            = static_cast<std::size_t>(std::ranges::find(m_places, shot.strike->ball, &Place::ball) - m_places.begin());
    return *m_sorted;
}

} // namespace baize
