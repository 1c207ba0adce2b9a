#pragma once

#include "table/shot.h"

#include <map>

namespace baize {

/// What another program says came of a shot.
struct RecordedRun {
    struct Contact {
        double time;
        std::string ball;
        EventType type;
        std::string other; ///< the id of a ball, a cushion or a pocket
    };

    std::vector<Contact> contacts;
    std::map<std::string, Vec3> restingPlaces; ///< for the balls that end at rest on the table
    std::optional<double> stoppedAt;           ///< if the program stopped while balls were still moving
};

/// Runs the shot, and says where it first differs from the record, if it does.
[[nodiscard]] std::optional<Message> departureFrom(const RecordedRun &recorded, const ShotSetup &shot,
                                                   const Resolver &resolver);

} // namespace baize
