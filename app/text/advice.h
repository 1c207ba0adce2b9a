#pragma once

#include "ai/opponent.h"

namespace baize {

/// Words the computer's choice of shot as a sentence of advice, such as "Pot the 3 in the foot left pocket."
[[nodiscard]] std::string adviceFor(const ai::Choice &choice, const Game &game, const Rack &rack);

} // namespace baize
