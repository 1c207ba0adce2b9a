#pragma once

#include "sitting.h"

// What each request does to a match. These functions touch no disk but the match's archive, and read no clock. They
// throw a Failure to refuse.
namespace baize::server {

/// A match as it is to be, once that has been stored.
struct Change {
    Sitting next;
    std::string_view event = {}; ///< for the log; empty if nothing has changed, as when a request is a repeat
    std::string step = {};       ///< the message of the step that this adds, if it adds one
    bool isTooHeavy = false;     ///< the shot was given up, and must be asked for again with the record's `isHeavy` set
};

/// What a match needs from outside itself.
struct Surroundings {
    std::shared_ptr<const StepArchive> archive;
    std::shared_ptr<const Physics> physics;
    std::uint64_t seed;
};

[[nodiscard]] Change openMatch(const online::Create &create, const Surroundings &surroundings, Time now);

/// Rebuilds a match from what was stored.
[[nodiscard]] Sitting resumeMatch(online::Terms terms, Record record, const Surroundings &surroundings, Time now);

/// Refuses an invitation that has been used or has expired.
void expectFreeSeat(const Sitting &sitting, Time now);
[[nodiscard]] Change seatGuest(const Sitting &sitting, const online::Sit &sit, Time now);

/// `seed` is used only if the action starts a rematch.
[[nodiscard]] Change takeAction(const Sitting &sitting, const Presence &presence, std::size_t player,
                                const online::Act &act, std::uint64_t seed, Time now);

[[nodiscard]] Change takeComputerAction(const Sitting &sitting, const Action &action, Time now);
[[nodiscard]] Change callTime(const Sitting &sitting, Time now);
[[nodiscard]] Change addChat(const Sitting &sitting, std::size_t player, const online::Say &say);

} // namespace baize::server
