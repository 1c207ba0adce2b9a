#pragma once

#include "core/node.h"
#include "files/pooltool/recorded_run.h"
#include "match/history.h"
#include "rules/drills/drill.h"
#include "table/profile_set.h"

#include <variant>

namespace baize {

struct NamedProfiles {
    std::string name; ///< may be empty
    ProfileSet profiles;
};

struct AnyDocument {
    std::variant<ShotSetup, PlayedShot, MatchHistory, NamedProfiles, Drill> content;
    std::vector<Message> notes = {};          ///< what could not be carried over from another program's file
    std::optional<RecordedRun> recorded = {}; ///< what that program made of the shot, for departureFrom()
};

/// Tells a shot, replay, match, profile or drill, ours or pooltool's, by what it holds. `fallback` serves a shot that
/// names no physics.
[[nodiscard]] AnyDocument readAnyDocument(const Node &node, const ProfileSet &fallback);

} // namespace baize
