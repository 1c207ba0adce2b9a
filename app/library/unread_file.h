#pragma once

#include "core/error.h"

#include <QString>

#include <functional>

namespace baize {

/// Hears of anything that could not be read or written, possibly on another thread.
using Reporter = std::function<void(const Message &problem)>;

/// Deals with a file of the game's own that could not be read, and reports it. Only a damaged one is set aside.
/// Returns whether its name is now free.
bool putAsideIfDamaged(const QString &path, const Error &error, const Reporter &report);

} // namespace baize
