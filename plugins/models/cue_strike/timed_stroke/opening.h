#pragma once

#include "parts.h"

#include <baize/physics/models.h>

#include <optional>

namespace baize {

constexpr double tipRadius = 0.009;    // m: of the dome, which is that of a dime
constexpr double tipHalfWidth = 0.006; // m: how near the cloth its middle can come

/// Hertz's contact time has no limit as the speed falls to zero.
constexpr double slowestStroke = 1e-3; // m/s

struct Tip {
    double contactTime; ///< of a level, centred hit at 1 m/s
    double restitution;
    double friction;

    bool operator==(const Tip &) const = default;
};

struct CueParams {
    double mass;
    double endMass; ///< all that resists a push across the cue
    Tip tip;

    bool operator==(const CueParams &) const = default;
};

/// All that decides a hit on a lone ball at rest. The cue's direction is no part of it.
struct HitTerms {
    double speed;
    double elevation;
    double side;
    double height;
    CueParams cue;
    double mass; ///< of the ball
    double radius;
    double centreHeight;
    double slateContactTime;
    double slateRestitution;
    double slateFriction;

    bool operator==(const HitTerms &) const = default;
};

/// How a hit begins, and how it is stepped.
struct Opening {
    /// `briefest` is the least contact time of what else may be pressed. For a tip that has caught the ball up,
    /// `caughtUp` has the way from it to the ball, and its velocity.
    Opening(const HitTerms &terms, double briefest, const std::optional<std::array<SplitVector, 2>> &caughtUp = {});

    /// Returns a ball at rest, with its centre at this height.
    [[nodiscard]] Body bodyOf(const HitTerms &terms, double mass, double radius, double centreHeight) const
    {
        return {{{0, 0}, 0},
                {{0, 0}, 0},
                1 / mass,
                std::max(centreHeight - radius, 0.0),
                springOf(terms.slateContactTime, 1, {terms.slateRestitution, terms.slateFriction}, step)};
    }

    Tilt tilt;
    double step;
    double limit; ///< on the time
    Cueing cueing = {};
};

} // namespace baize
