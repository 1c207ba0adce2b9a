#pragma once

#include <Eigen/Core>

#include <functional>

namespace baize::fit {

// The optimisers, which are Eigen's and NLopt's. Each moves `x` to the best point that it finds.

using Vector = Eigen::VectorXd;
using Cost = std::function<double(const Vector &x)>;
using Residuals = std::function<void(const Vector &x, Vector &residuals)>;
using Slopes = std::function<void(const Vector &x, Eigen::MatrixXd &slopes)>;

/// Levenberg and Marquardt's least squares over `count` residuals. Returns the sum of their squares.
double leastSquares(Vector &x, Eigen::Index count, const Residuals &residualsAt, const Slopes &slopesAt,
                    int iterations);

/// Controlled random search within `reach` of the start, for a cost with many hollows.
double searchWidely(Vector &x, const Vector &reach, Cost cost, int evaluations, unsigned seed);

} // namespace baize::fit
