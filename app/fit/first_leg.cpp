#include "first_leg.h"

#include "table/angles.h"

namespace baize::fit {
namespace {

/// The cue ball's places from rest, for as long as no cushion or ball is within a step's reach.
std::vector<Vec3> firstLegOf(const TrackedShot &shot)
{
    constexpr double longestSlide = 1.5; // s; a ball that curves later is on a table that is out of level

    const Layout &layout = shot.layout;
    const auto roomAt = [&](const Vec3 &place) {
        Ball ball = layout.balls[shot.cueBall];
        ball.state.position.head<2>() = place.head<2>();
        double room = layout.table.nearestCushion(ball).gap;
        for (std::size_t other = 0; other < layout.balls.size(); ++other) {
            const double touching = ball.params.radius + layout.balls[other].params.radius;
            if (other != shot.cueBall)
                room = std::min(room, flat(layout.position(other) - place).norm() - touching);
        }
        return room;
    };
    std::vector<Vec3> places;
    for (const Sample &sample : shot.samples) {
        if (sample.ball != shot.cueBall)
            continue;
        // To touch something between two places, the ball must go there from the one and back to the other.
        const bool mayHaveTouched = !places.empty()
                                    && roomAt(places.back()) + roomAt(sample.position)
                                           < 2 * (sample.position - places.back()).norm() + 10 * shot.noise;
        if (mayHaveTouched || sample.time > shot.roughDelay + longestSlide)
            break;
        places.push_back(sample.position);
    }
    return places;
}

} // namespace

bool curvesFromTheCue(const TrackedShot &shot)
{
    constexpr double plainly = 6;              // times the camera's noise
    constexpr double leastBend = 2.5 * degree; // more than side gives a level cue

    const std::vector<Vec3> places = firstLegOf(shot);
    const Vec3 chord = places.back() - places.front();
    return std::ranges::any_of(places, [&](const Vec3 &place) {
        const double bulge = std::abs(chord.normalized().cross(place - places.front()).z());
        // A path that turns by a small angle at its middle bulges by a quarter of that times its length.
        return bulge > std::max(plainly * shot.noise, leastBend * chord.norm() / 4);
    });
}

} // namespace baize::fit
