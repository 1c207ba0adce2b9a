#pragma once

#include <Eigen/Core>

namespace baize {

struct Pushed {
    Eigen::VectorXd velocities;
    Eigen::VectorXd impulses; ///< by contact; never negative
};

/// Bodies in frictionless contact, with all their velocities in one vector.
struct PushProblem {
    Eigen::MatrixXd parting; ///< by contact: a row that turns the velocities into the speed at which it parts
    Eigen::VectorXd masses;  ///< one for each velocity

    /// The least pushes after which every contact parts at `speed` or more. Where none can, they fall short.
    [[nodiscard]] Pushed solve(const Eigen::VectorXd &velocities, double speed) const;

    [[nodiscard]] double slowestParting(const Eigen::VectorXd &velocities) const;
    [[nodiscard]] double energyOf(const Eigen::VectorXd &velocities) const;
};

} // namespace baize
