#pragma once

#include "files/io/documents.h"

// What `play` needs, whether it referees the match itself or plays at a server.
namespace baize::cli {

/// Reads the next line that is not blank or a comment. The result is empty at the end of the input.
[[nodiscard]] std::optional<Document> nextAction(TextInput &input);

/// Prints a line at once, and returns whether anybody is still reading.
bool answer(const std::string &line);

/// Ctrl-C and its like still end the program at once, but no longer leave this file behind.
void removeOnSignal(const std::string &path);

} // namespace baize::cli
