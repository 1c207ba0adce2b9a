#pragma once

#include "history.h"

#include <variant>

namespace baize {

/// The players that an action's sender speaks for.
struct Seat {
    std::array<bool, 2> players;

    [[nodiscard]] static Seat of(std::size_t player) { return {{player == 0, player == 1}}; }
    [[nodiscard]] static Seat both() { return {{true, true}}; }

    /// Whoever shares the window: every player who is not a computer.
    [[nodiscard]] static Seat people(const MatchSetup &setup) { return {{!setup.computers[0], !setup.computers[1]}}; }

    [[nodiscard]] bool holds(std::size_t player) const { return players.at(player); }

    /// Between racks, anyone may go on.
    [[nodiscard]] bool isUpIn(const Rack &rack) const { return rack.winner || holds(rack.turn); }
};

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
};

struct Choose {
    std::size_t option;
};

/// The seat's player gives up the rack; of two, the one at the table.
struct Concede {};

/// The rack is begun again. Both players may agree to it at any time, and one alone may claim it once play has stalled.
struct Stalemate {};

/// The shot clock has run out on the player at the table. Whoever seats them keeps the time.
struct TimeOut {};

/// Only in a casual match. Back to the seat's own last turn, since a computer would only play its shot again. It stops
/// a shot in play.
struct Undo {};
struct Redo {};

/// Back to just before the last shot.
struct Retry {};

/// In free play: a step in which the balls are set anew.
struct Rearrange {
    Rack rack;
    Ruling caption;
};

/// In free play: a shot from this table that was simulated already.
struct Adopt {
    PlayedShot played;
};

} // namespace action

using Action
    = std::variant<action::Place, action::Shoot, action::Choose, action::Concede, action::Stalemate, action::TimeOut,
                   action::Undo, action::Redo, action::Retry, action::Rearrange, action::Adopt>;

} // namespace baize
