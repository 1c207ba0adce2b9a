#pragma once

#include "coach/account.h"

#include <string>

namespace baize {

/// What became of a shot, with no cause: "The 3 stopped half a ball short of the foot left pocket."
[[nodiscard]] std::string inWords(const coach::Account &account, const coach::Intent &intent,
                                  const coach::ShotInContext &shot);

} // namespace baize
