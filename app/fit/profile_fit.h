#pragma once

#include "host/resolve.h"
#include "stroke_fit.h"

class QThreadPool;

namespace baize::fit {

/// Where the work is done, and who hears of its progress. `report` gets a share from 0 to 1, on any thread.
struct Workers {
    QThreadPool *pool;
    std::function<void(double share)> report;
};

[[nodiscard]] std::vector<FittedStroke> fitStrokes(std::span<const TrackedShot> shots, const Resolver &resolver,
                                                   const Workers &workers);

struct FittedProfile {
    Physics physics;
    std::vector<FittedStroke> strokes;
};

/// Keeps the models, and fits the constants of the cloth, balls and cushions and the parameters of the friction
/// and straight-cushion models. Round cushions follow the straight ones if they have the same model.
[[nodiscard]] FittedProfile fitProfile(std::span<const TrackedShot> shots, const Physics &start, const Catalog &catalog,
                                       const Workers &workers);

/// There must be at least one stroke.
[[nodiscard]] double medianError(std::span<const FittedStroke> strokes);

} // namespace baize::fit
