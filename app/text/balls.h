#pragma once

#include "table/ball_set.h"

namespace baize {

/// Names a ball for use inside a sentence, such as "the 8", "the cue ball" or "a red".
[[nodiscard]] std::string inWords(const BallLabel &ball);

/// Names the one ball that a shot was played at, which may be "the red" though there are many.
[[nodiscard]] std::string targetInWords(const BallLabel &ball);

/// Names several balls, such as "the 3, the 7 and the 12" or "2 reds and the black".
[[nodiscard]] std::string inWords(BallSet balls);

/// Names a ball for a list in which no two names may be alike, such as "Ball 8", "Cue ball" or "Red 3".
[[nodiscard]] std::string titleOf(const BallLabel &ball);

} // namespace baize
