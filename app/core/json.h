#pragma once

#include "error.h"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace baize {

/// Keeps keys in the order they were written, so that files read from the top down.
using Json = nlohmann::ordered_json;

// Limits on any document.
constexpr std::size_t deepestNesting = 64;
constexpr std::size_t mostKeys = 20'000;                         ///< in one object
constexpr std::size_t largestDocument = std::size_t{256} << 20U; ///< bytes

/// Empties a value in a third of the time that its destructor takes, which has to allow for any depth.
void dismantle(Json &json);

/// Returns the value as one line, whose numbers read back exactly.
[[nodiscard]] std::string toLine(const Json &json);

/// Returns the value indented for people to read, with each short list or object kept on one line.
[[nodiscard]] std::string toIndented(const Json &json);

} // namespace baize
