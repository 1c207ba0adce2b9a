#pragma once

#include "core/message.h"
#include "rules/ruling.h"

namespace baize {

/// A phrase may use a Statement's {player}; its first and second balls, {ball} and {other}; all of them, {balls}, or
/// {Balls} to open a sentence; its {number} and {second} number, their {ratio}, and the first, if it is in
/// millimetres, as {centimetres}; and its {reason}. In a COUNTED_PHRASE, %n is the number too.
struct Wording {
    Code code;
    std::string_view name;
    Phrase phrase;
};

/// Returns one wording for each code.
[[nodiscard]] std::span<const Wording> wordings();

} // namespace baize
