#include "minimise.h"

#include <nlopt.h>
#include <unsupported/Eigen/NonLinearOptimization>

#include <memory>

namespace baize::fit {
namespace {

/// What Eigen's solver asks of a problem.
struct Problem {
    const Vector &steps;
    Eigen::Index count;
    const std::function<void(const Vector &, Vector &)> &residualsAt;

    [[nodiscard]] Eigen::Index values() const { return count; }

    int operator()(const Vector &x, Vector &residuals) const
    {
        residualsAt(x, residuals);
        return 0;
    }

    int df(const Vector &x, Eigen::MatrixXd &slopes) const
    {
        Vector here(count);
        Vector there(count);
        residualsAt(x, here);
        for (Eigen::Index index = 0; index < x.size(); ++index) {
            residualsAt(x + steps[index] * Vector::Unit(x.size(), index), there);
            slopes.col(index) = (there - here) / steps[index];
        }
        return 0;
    }
};

double search(nlopt_algorithm algorithm, Vector &x, const Vector &low, const Vector &high, double step, Cost cost,
              int evaluations)
{
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(algorithm, static_cast<unsigned>(x.size())), nlopt_destroy);
    const auto call = [](unsigned size, const double *point, double *, void *data) {
        return (*static_cast<Cost *>(data))(Eigen::Map<const Vector>(point, size));
    };
    nlopt_set_min_objective(optimiser.get(), call, &cost);
    nlopt_set_lower_bounds(optimiser.get(), low.data());
    nlopt_set_upper_bounds(optimiser.get(), high.data());
    nlopt_set_initial_step1(optimiser.get(), step);
    nlopt_set_xtol_abs1(optimiser.get(), step / 100);
    nlopt_set_maxeval(optimiser.get(), evaluations);
    double least = HUGE_VAL;
    nlopt_optimize(optimiser.get(), x.data(), &least); // however it stops, x is the best so far
    return least;
}

} // namespace

double leastSquares(Vector &x, const Vector &steps, Eigen::Index count,
                    const std::function<void(const Vector &, Vector &)> &residualsAt, int iterations)
{
    Problem problem{steps, count, residualsAt};
    Eigen::LevenbergMarquardt<Problem> solver(problem);
    solver.parameters.maxfev = 2 * iterations + 2;
    solver.parameters.ftol = 1e-3;
    solver.parameters.factor = 1;
    solver.minimize(x);
    return solver.fnorm * solver.fnorm;
}

double searchWidely(Vector &x, const Vector &reach, const Cost &cost, int evaluations, unsigned seed)
{
    nlopt_srand(seed); // its generator is the thread's own
    return search(NLOPT_GN_CRS2_LM, x, x - reach, x + reach, 1e-4, cost, evaluations);
}

double searchSmoothly(Vector &x, double step, const Cost &cost, int evaluations)
{
    return search(NLOPT_LN_BOBYQA, x, Vector::Zero(x.size()), Vector::Ones(x.size()), step, cost, evaluations);
}

} // namespace baize::fit
