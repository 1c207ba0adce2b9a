#pragma once

#include "game/match.h"
#include "replay_file.h"

namespace baize {

/// A point that undo can return to, and the shot that led to it, if one did.
struct MatchStep {
    Standing standing;
    std::shared_ptr<const ReplayFile> shot = {};
    Call call = {};
};

/// A `baize-match` document. It holds every ruling as it was given, so later changes to the rules leave it be.
struct MatchFile {
    MatchSetup setup;
    std::vector<MatchStep> steps; ///< never empty
    std::size_t cursor = 0;       ///< steps after this one were undone
};

[[nodiscard]] bool isMatch(const Node &node);
[[nodiscard]] MatchFile readMatch(const Node &node);
[[nodiscard]] Json toJson(const MatchFile &file);

} // namespace baize
