#pragma once

#include "core/error.h"

// Values are put into words here, in the language of whatever translator the program has installed.
namespace baize {

[[nodiscard]] std::string inWords(const Message &message);

/// A refused action is a whole sentence. The rest are clauses, which follow a colon.
[[nodiscard]] std::string inWords(const Error &error);

/// For words that come as data: those of Baize's own plugins, presets, tables and examples. Any others are as they
/// were.
[[nodiscard]] std::string translatedData(std::string_view text);

/// With its arguments still to be filled in. `count` picks the plural form, and stands for %n.
[[nodiscard]] std::string translated(const Phrase &phrase, int count = -1);

/// In English if the translation asks for an argument that is not there.
[[nodiscard]] std::string filledIn(const Phrase &phrase, fmt::format_args arguments, int count = -1);

/// After a space, if the text has any yet.
void addSentence(std::string &text, const Message &sentence);

[[nodiscard]] std::string capitalised(std::string_view text);

} // namespace baize
