#include "ball_order.h"

#include <numbers>

namespace baize {

const Shot &BallOrder::sort(const Shot &shot)
{
    // Along a slanting line on which no row of a rack or a grid has two balls at one place.
    const Vec3 slant(1, std::numbers::inv_pi, std::numbers::egamma);

    m_places.resize(shot.balls.size());
    for (std::size_t ball = 0; ball < shot.balls.size(); ++ball)
        m_places[ball] = {shot.balls[ball].state.position.dot(slant), ball};
    std::ranges::sort(m_places, {}, &Place::key);

    if (!m_sorted)
        m_sorted = shot;
    m_sorted->table = shot.table;
    m_sorted->strike = shot.strike;
    m_sorted->balls.resize(shot.balls.size());
    for (std::size_t sorted = 0; const Place &place : m_places) {
        m_sorted->balls[sorted] = shot.balls[place.ball];
        if (shot.strike && shot.strike->ball == place.ball)
            m_sorted->strike = {sorted, shot.strike->stroke};
        ++sorted;
    }
    return *m_sorted;
}

} // namespace baize
