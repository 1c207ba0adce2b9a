#pragma once

#include "core/message.h"

#include <span>

namespace baize {

/// One of the game's words, for someone who is new to it.
struct Term {
    Phrase word;
    Phrase meaning;
};

[[nodiscard]] std::span<const Term> glossary();

} // namespace baize
