#pragma once

#include <baize/physics/simulator.h>

#include <algorithm>
#include <cassert>

namespace baize {

/// Asserts what must hold after every event, whatever the models have returned. It does nothing unless the build has
/// BAIZE_ASSERTIONS.
inline void assertSound([[maybe_unused]] std::span<const BallChange> changes, [[maybe_unused]] const Shot &shot)
{
#ifndef NDEBUG
    assert(!changes.empty() && "every event changes a ball");
    for (const auto &[ball, before, after] : changes) {
        assert(ball < shot.balls.size());
        assert(std::ranges::count(changes, ball, &BallChange::ball) == 1 && "an event changes each ball once");
        assert(after.position.allFinite() && after.velocity.allFinite() && after.spin.allFinite());
        assert(after.motion != Motion::Stationary || (after.velocity.isZero(0) && after.spin.isZero(0)));

        const bool isOnCloth = isInPlay(after.motion) && after.motion != Motion::Airborne;
        assert(!isOnCloth || (after.velocity.z() == 0 && after.position.z() == shot.balls[ball].params.radius));
    }
#endif
}

} // namespace baize
