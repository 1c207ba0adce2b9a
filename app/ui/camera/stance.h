#pragma once

#include "camera_pose.h"
#include "table/layout.h"

#include <baize/physics/replay.h>

// The view from behind the cue.
namespace baize::ui {

/// What the view from behind the cue has to show, and to see over.
struct Stance {
    static constexpr double usualHeight = 19 * degree;

    [[nodiscard]] static Stance over(const Layout &layout, const Strike &strike);

    /// Returns the pose that looks down on the cue ball at the angle `height`, or more steeply if need be, with the
    /// line of aim and the far cushion in view. `turn` walks round the ball.
    [[nodiscard]] CameraPose pose(double height = usualHeight, double turn = 0, double zoom = 1) const;

    Vec3 ball = Vec3::Zero();
    double direction = 0;
    double obstacle = 0;        ///< the elevation of the cue, or of a rail or ball behind if that is more
    double reach = 1;           ///< m along the line to the far cushion
    Vec3 glance = Vec3::Zero(); ///< the point that the head turns to have in view
    double glanced = 0;         ///< how far the head has turned towards `glance`, from 0 to 1
};

/// How a player watches a shot from the stance.
struct Watch {
    [[nodiscard]] static Watch of(const Replay &replay);

    [[nodiscard]] Stance turned(Stance stance, double time) const;

    double standsAt = 0;       ///< s
    double arrival = 0;        ///< when the object ball gets to `place`
    Vec3 place = Vec3::Zero(); ///< the object ball's pocket, or whatever it meets first
};

} // namespace baize::ui
