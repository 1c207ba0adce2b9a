#pragma once

#include "common/split_vector.h"

#include <baize/plugin/model.h>

namespace baize {

/// A ball while the impact lasts.
struct Body {
    /// A velocity and then radius × spin, which together fill three SIMD registers.
    using Speeds = Eigen::Matrix<double, 6, 1>;

    Body(const BallState &state, const BallParams &params)
        : mobility(1 / params.mass)
    {
        speeds << state.velocity, params.radius * state.spin;
    }

    [[nodiscard]] Vec3 velocity() const { return speeds.head<3>(); }
    [[nodiscard]] Vec3 rim() const { return speeds.tail<3>(); }
    [[nodiscard]] double energy() const { return (velocity().squaredNorm() / 2 + rim().squaredNorm() / 5) / mobility; }

    void add(const SplitVector &toVelocity, const SplitVector &toRim)
    {
        speeds.head<2>() += toVelocity.xy;
        speeds[2] += toVelocity.z;
        speeds.segment<2>(3) += toRim.xy;
        speeds[5] += toRim.z;
    }

    Speeds speeds;
    double mobility;
};

} // namespace baize
