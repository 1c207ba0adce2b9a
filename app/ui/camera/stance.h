#pragma once

#include "camera_pose.h"
#include "table/layout.h"

#include <baize/physics/replay.h>

// The view from behind the cue.
namespace baize::ui {

/// What that view has to show, and to see over.
struct Stance {
    static constexpr double usualHeight = 19 * degree;

    [[nodiscard]] static Stance over(const Layout &layout, const Strike &strike);

    /// From `height` above the cue ball, or higher if need be, and with the line and the far cushion in view. `turn`
    /// walks round the ball.
    [[nodiscard]] CameraPose pose(double height = usualHeight, double turn = 0, double zoom = 1) const;

    Vec3 ball = Vec3::Zero();
    double direction = 0;
    double obstacle = 0;        ///< the elevation of the cue, or of a rail or ball behind if that is more
    double reach = 1;           ///< m along the line to the far cushion
    Vec3 glance = Vec3::Zero(); ///< the head turns to have this in view,
    double glanced = 0;         ///< by this share
};

/// How a player watches a shot from the stance.
struct Watch {
    [[nodiscard]] static Watch of(const Replay &replay);

    [[nodiscard]] Stance turned(Stance stance, double time) const;

    double standsAt = 0;       ///< s
    double arrival = 0;        ///< when the object ball gets to
    Vec3 place = Vec3::Zero(); ///< its pocket, or whatever it meets first
};

} // namespace baize::ui
