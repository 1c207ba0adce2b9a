#pragma once

#include "match/match.h"

namespace baize {

[[nodiscard]] std::string inWords(const Statement &statement, const PlayerNames &names);
[[nodiscard]] std::string inWords(const Ruling &ruling, const PlayerNames &names);

/// What is on, in a few words: "Stripes", "The 3". Empty when the game does not say.
[[nodiscard]] std::string targetInWords(const Turn &turn);

[[nodiscard]] std::string inWords(Declaration declaration);

/// Returns the code's name as saved matches and `baize-sim play` spell it, so the name never changes.
[[nodiscard]] std::string_view nameOf(Code code);
[[nodiscard]] std::optional<Code> findCode(std::string_view name);

} // namespace baize
