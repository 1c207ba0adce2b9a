#pragma once

#include "analysis/guide.h"
#include "core/json.h"
#include "match/actions.h"
#include "match/snapshot.h"

namespace baize::web {

/// The cue as it would be for this shot, and as much of the guide as the match allows. Throws a Failure.
[[nodiscard]] Json previewOf(const action::Shoot &shoot, GuideMode wanted, const Snapshot &now);

} // namespace baize::web
