#pragma once

#include "core/error.h"

#include <rapidjson/reader.h>

// The JSON that Baize accepts, and its words for what it does not. Finding a document and parsing it share these.
namespace baize {

/// Numbers come as text, since RapidJSON's own conversion is not exact. Python writes NaN and Infinity, and the
/// readers refuse those by the name of their field.
constexpr unsigned jsonDialect = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag
                                 | rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag
                                 | rapidjson::kParseStopWhenDoneFlag;

[[nodiscard]] std::size_t breaksIn(std::string_view text);

/// Where the fault begins in `text`. The parser reads into a bare word for as long as the word might be true, false or
/// null, so the place where it stopped can be past the word's start.
[[nodiscard]] std::size_t placeOfFault(const rapidjson::ParseResult &result, std::string_view text);

/// The parser's words, and the text that it stopped at.
[[nodiscard]] Message reasonFor(rapidjson::ParseErrorCode code, std::string_view rest);

[[nodiscard]] Message invalidOn(std::size_t line, const Message &reason);

} // namespace baize
