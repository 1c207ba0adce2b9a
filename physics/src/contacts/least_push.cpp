#include "least_push.h"

#include <Eigen/Cholesky>

namespace baize {
namespace {

/// The impulses that make up each shortfall in speed, with no contact pulling: a linear complementarity problem.
/// Each round solves for the contacts thought to press, and moves the wrong guesses across. Moving them all is quick
/// but can cycle, so later rounds move only the first, which is Murty's rule.
Eigen::VectorXd impulsesFor(const Eigen::MatrixXd &response, const Eigen::VectorXd &shortfall)
{
    constexpr Eigen::Index boldRounds = 10;
    constexpr double rounding = 1e-10; // m/s

    const Eigen::Index count = shortfall.size();
    Eigen::VectorXd presses = Eigen::VectorXd::Ones(count);
    Eigen::VectorXd impulses;
    bool isSolved = false;
    for (Eigen::Index round = 0; !isSolved && round < boldRounds + 2 * count; ++round) {
        Eigen::MatrixXd pressing = presses.asDiagonal() * response * presses.asDiagonal();
        pressing.diagonal() = response.diagonal();
        impulses = pressing.ldlt().solve(presses.cwiseProduct(shortfall));
        const Eigen::VectorXd unmet = shortfall - response.lazyProduct(impulses);
        isSolved = true;
        for (Eigen::Index row = 0; row < count && (isSolved || round < boldRounds); ++row) {
            if (presses[row] > 0 ? impulses[row] < 0 : unmet[row] > rounding) {
                presses[row] = 1 - presses[row];
                isSolved = false;
            }
        }
    }
    return impulses.cwiseMax(0);
}

} // namespace

Pushed PushProblem::solve(const Eigen::VectorXd &velocities, double speed) const
{
    // Contacts that are more than the bodies need share their load through this much give, relative to the heaviest.
    constexpr double give = 1e-7;

    const Eigen::MatrixXd moves = masses.cwiseInverse().asDiagonal() * parting.transpose();
    Eigen::MatrixXd response = parting.lazyProduct(moves);
    response.diagonal().array() += give / masses.maxCoeff();
    const Eigen::VectorXd impulses = impulsesFor(response, speed - parting.lazyProduct(velocities).array());
    return {velocities + moves.lazyProduct(impulses), impulses};
}

double PushProblem::slowestParting(const Eigen::VectorXd &velocities) const
{
    return parting.lazyProduct(velocities).minCoeff();
}

double PushProblem::energyOf(const Eigen::VectorXd &velocities) const
{
    return velocities.cwiseAbs2().dot(masses) / 2;
}

} // namespace baize
