#include "minimise.h"

#include <nlopt.h>
#include <unsupported/Eigen/NonLinearOptimization>

#include <memory>

namespace baize::fit {
namespace {

/// What Eigen's solver asks of a problem.
struct Problem {
    Eigen::Index count;
    const Residuals &residualsAt;
    const Slopes &slopesAt;

    [[nodiscard]] Eigen::Index values() const { return count; }

    int operator()(const Vector &x, Vector &residuals) const
    {
        residualsAt(x, residuals);
        return 0;
    }

    int df(const Vector &x, Eigen::MatrixXd &slopes) const
    {
        slopesAt(x, slopes);
        return 0;
    }
};

} // namespace

double leastSquares(Vector &x, Eigen::Index count, const Residuals &residualsAt, const Slopes &slopesAt, int iterations)
{
    Problem problem{count, residualsAt, slopesAt};
    Eigen::LevenbergMarquardt<Problem> solver(problem);
    solver.parameters.maxfev = 2 * iterations + 2;
    solver.parameters.ftol = 1e-3;
    solver.parameters.factor = 1;
    solver.minimize(x);
    return solver.fnorm * solver.fnorm;
}

double searchWidely(Vector &x, const Vector &reach, Cost cost, int evaluations, unsigned seed)
{
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(NLOPT_GN_CRS2_LM, static_cast<unsigned>(x.size())), nlopt_destroy);
    const auto call = [](unsigned size, const double *point, double *, void *data) {
        return (*static_cast<Cost *>(data))(Eigen::Map<const Vector>(point, size));
    };
    nlopt_srand(seed); // its generator is the thread's own
    nlopt_set_min_objective(optimiser.get(), call, &cost);
    nlopt_set_lower_bounds(optimiser.get(), Vector(x - reach).data());
    nlopt_set_upper_bounds(optimiser.get(), Vector(x + reach).data());
    nlopt_set_maxeval(optimiser.get(), evaluations);
    double least = HUGE_VAL;
    nlopt_optimize(optimiser.get(), x.data(), &least); // however it stops, x is the best so far
    return least;
}

} // namespace baize::fit
