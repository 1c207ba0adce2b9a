#pragma once

#include <QStringList>

#include <functional>

namespace baize::test {

/// The whole of a tool's `main`. It gives the tool its command line, and prints whatever that throws.
int runTool(int argc, char **argv, const std::function<void(const QStringList &)> &tool);

} // namespace baize::test
