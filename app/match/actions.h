#pragma once

#include "history.h"
#include "host/resolve.h"

#include <variant>

namespace baize {

namespace action {

/// Moves a ball in hand to the nearest place that it may go. This is no step of its own.
struct Place {
    std::size_t ball;
    Vec3 wanted;
};

struct Shoot {
    std::optional<Stroke> stroke; ///< empty only in free play, to let go balls that are already moving
    Call call = {};
    std::optional<Vec3> place = {}; ///< for a ball in hand, and refused unless it may go just there
    bool isAided = false;           ///< a hint or a guide showed the player where to aim
    std::optional<Call> meant = {}; ///< the pot or the safety that a computer played for, which binds it to nothing
};

struct Choose {
    std::size_t option;
};

/// The seat's player gives up the rack. If the seat has both players, it is the one at the table who gives up.
struct Concede {};

/// The seat's player loses the whole match, by their own choice or because they have left it.
struct Forfeit {
    bool hasLeft = false;
};

/// The rack is begun again. Both players may agree to it at any time, and one alone may claim it once play has stalled.
struct Stalemate {};

/// Claims the foul of a player whose shot clock has run out. Either seat may claim it.
struct TimeOut {};

/// Adds the shot clock's whole time again for this shot. Each player may do so once in each rack.
struct Extend {};

/// Stops the shot clock or starts it again. Every person in the match must agree.
struct RunClock {
    bool isRunning;
};

/// Changes the physics from the next shot on. A shot in play is given up if it runs on a user's plugin that the new
/// physics drops, since it may be stuck in that plugin.
struct ChangePhysics {
    std::shared_ptr<const Physics> physics;
};

/// Gives a rated match every aid, and takes it off the rating. The caller records the loss that this costs.
struct MakeCasual {};

/// Goes back to the seat's own last turn, since a computer would only play its shot again. It stops a shot in play.
/// Only a casual match allows it.
struct Undo {};
struct Redo {};

/// Goes back to just before the last shot.
struct Retry {};

/// Sets the balls anew, as a step of its own. Only free play allows it.
struct Rearrange {
    Rack rack;
    Ruling caption;
};

/// Takes on a shot from this table that has been simulated already. Only free play allows it.
struct Adopt {
    PlayedShot played;
};

} // namespace action

using Action
    = std::variant<action::Place, action::Shoot, action::Choose, action::Concede, action::Forfeit, action::Stalemate,
                   action::TimeOut, action::Extend, action::RunClock, action::ChangePhysics, action::MakeCasual,
                   action::Undo, action::Redo, action::Retry, action::Rearrange, action::Adopt>;

} // namespace baize
