#pragma once

#include "core/random.h"

#include <baize/physics/profile.h>
#include <baize/physics/simulator.h>

// Small shots that put one model to work at once, in the middle of a wide table.
namespace baize {

struct Trial {
    Shot shot;
    EventType type; ///< the type of the event that the model resolves
};

[[nodiscard]] Trial randomTrial(const Role &role, int dimensions, Random &random);

/// A rotation about the middle of a trial's table, or a reflection through it.
class Symmetry {
public:
    [[nodiscard]] static Symmetry rotation(double angle);
    [[nodiscard]] static Symmetry mirror();

    [[nodiscard]] BallState of(const BallState &state) const;
    [[nodiscard]] Shot of(const Shot &trial) const;

private:
    [[nodiscard]] Vec3 ofPoint(const Vec3 &point) const;

    Eigen::Matrix3d m_matrix = Eigen::Matrix3d::Identity();
    double m_handedness = 1; ///< a mirror turns spin and english the other way
};

} // namespace baize
