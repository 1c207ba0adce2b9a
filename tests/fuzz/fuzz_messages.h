#pragma once

#include <string>

// Each takes one message a line, and may throw a Failure.
namespace baize {

/// Reads what a client sends, and has the server's rules take it from each seat in turn.
void fuzzRequests(const std::string &bytes);

/// Reads what a server sends, into a client's copy of the match.
void fuzzReplies(const std::string &bytes);

} // namespace baize
