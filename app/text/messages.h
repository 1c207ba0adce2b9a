#pragma once

#include "core/error.h"

// Values are put into words here, in the language of whatever translator the program has installed.
namespace baize {

[[nodiscard]] std::string inWords(const Message &message);

/// A refused action is worded as a whole sentence. Any other error is a clause, to follow a colon.
[[nodiscard]] std::string inWords(const Error &error);

/// Translates words that come as data from Baize's own plugins, presets, tables and examples. Any other text is
/// returned unchanged.
[[nodiscard]] std::string translatedData(std::string_view text);

/// Translates a phrase, leaving its arguments to be filled in. `count` picks the plural form, and stands for %n.
[[nodiscard]] std::string translated(const Phrase &phrase, int count = -1);

/// Translates a phrase and fills in its arguments. It falls back on English if the translation asks for an argument
/// that is not there.
[[nodiscard]] std::string filledIn(const Phrase &phrase, fmt::format_args arguments, int count = -1);

/// Appends a sentence, after a space if the text is not empty.
void addSentence(std::string &text, const Message &sentence);

[[nodiscard]] std::string capitalised(std::string_view text);

} // namespace baize
