#pragma once

#include "core/node.h"
#include "link.h"
#include "rules/game.h"

#include <QDateTime>

namespace baize::online {

/// What the game remembers of a seat, so that the player can return to it. A `baize-seat` file holds one.
struct KeptSeat {
    Link link;
    std::string invitation = {}; ///< the token by which a guest came, so that opening that link again returns here
    bool isHosted = false;       ///< the server is this game's own
    const Game *game = nullptr;  ///< null until the server's first answer, like all that follows
    std::array<std::string, 2> names = {};
    std::array<int, 2> scores = {};
    QDateTime playedAt = {};

    bool operator==(const KeptSeat &) const = default;
};

/// Throws an InputError, which never repeats a token.
[[nodiscard]] KeptSeat readKeptSeat(const Node &node);
[[nodiscard]] Json toJson(const KeptSeat &seat);

} // namespace baize::online
