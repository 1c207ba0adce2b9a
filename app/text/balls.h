#pragma once

#include "table/ball_set.h"

namespace baize {

/// For use inside a sentence: "the 8", "the cue ball", "a red".
[[nodiscard]] std::string inWords(const BallLabel &ball);

/// "the 3, the 7 and the 12", or "2 reds and the black".
[[nodiscard]] std::string inWords(BallSet balls);

/// For a list, where no two may be alike: "Ball 8", "Cue ball", "Red 3".
[[nodiscard]] std::string titleOf(const BallLabel &ball);

} // namespace baize
