#pragma once

#include "core/error.h"
#include "host/resolve.h"

#include <atomic>
#include <optional>

// A model can keep every law and still throw balls off the table, as no real table does.
namespace baize {

/// The number of strokes that are tried. They are nearly level, with any spin, at 6 to 16 mph, on an empty table.
constexpr int levelStrokes = 500;

/// Counts how many of the level strokes send the ball off this table. On a real table, none does.
[[nodiscard]] int countLostBalls(
    const Resolver &resolver, const TablePreset &table, const std::atomic<bool> &isCancelled = false,
    const std::function<void()> &trialBegins = [] {});

/// Counts them with the model in every role of the profile that it can fill. The count is empty if the model does not
/// work in the profile's dimensions. Throws a Failure.
[[nodiscard]] std::optional<int> countBallsLostBy(const ModelInfo &model, const Catalog &catalog, Profile profile,
                                                  const TablePreset &table, const std::function<void()> &trialBegins);

struct LostBalls {
    int count = 0;
    const Role *role = nullptr; ///< the role whose model is most to blame; null if no one model is
};

/// A model is to blame if at least half of the balls stay on once `sound`'s model takes its place.
[[nodiscard]] LostBalls findLostBalls(const Physics &physics, const Profile &sound, const Catalog &catalog,
                                      const TablePreset &table, const std::atomic<bool> &isCancelled);

} // namespace baize
