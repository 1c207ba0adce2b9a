#pragma once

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
        gain << Vec3::Constant(mobility), Vec3::Constant(2.5 * mobility);
    }

    [[nodiscard]] Vec3 velocity() const { return speeds.head<3>(); }
    [[nodiscard]] Vec3 rim() const { return speeds.tail<3>(); }
    [[nodiscard]] double energy() const { return (velocity().squaredNorm() / 2 + rim().squaredNorm() / 5) / mobility; }

    Speeds speeds;
    Speeds gain;                  ///< in speeds, for a unit of impulse
    Speeds push = Speeds::Zero(); ///< the impulses of this step, and their moment over the radius
    double mobility;
};

} // namespace baize
