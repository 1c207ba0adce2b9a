#pragma once

#include "match/match.h"
#include "ui/kit/view_model.h"

namespace baize::ui {

/// Returns a few words for each of the match's house rules that is not as usual.
[[nodiscard]] QStringList houseRulesInWords(const MatchSetup &setup);

} // namespace baize::ui
