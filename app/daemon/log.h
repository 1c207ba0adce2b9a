#pragma once

#include <string>

namespace baize::server {

/// Writes a line to standard error, after the time. If whatever reads that has stopped, lines are dropped and counted,
/// so that no match waits for it. Any thread may call this.
void logLine(const std::string &event);

} // namespace baize::server
