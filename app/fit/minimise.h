#pragma once

#include <Eigen/Core>

#include <functional>

namespace baize::fit {

// The optimisers, which are Eigen's and NLopt's. Each moves `x` to the best point that it finds.

using Vector = Eigen::VectorXd;
using Cost = std::function<double(const Vector &x)>;

/// Levenberg and Marquardt's least squares, with slopes taken over `steps`. Returns the sum of squares.
double leastSquares(Vector &x, const Vector &steps, Eigen::Index count,
                    const std::function<void(const Vector &x, Vector &residuals)> &residualsAt, int iterations);

/// Controlled random search within `reach` of the start, for a cost with many hollows.
double searchWidely(Vector &x, const Vector &reach, const Cost &cost, int evaluations, unsigned seed);

/// Powell's BOBYQA within the unit cube, for a dear cost that is smooth on the scale of `step`.
double searchSmoothly(Vector &x, double step, const Cost &cost, int evaluations);

} // namespace baize::fit
