#pragma once

#include "game/history.h"

namespace baize {

/// How each ball has turned since it was first put on the table, by id.
using Rotations = std::map<std::string, Eigen::Matrix3d>;

[[nodiscard]] Eigen::Matrix3d rotationOf(const Rotations &rotations, const std::string &id);

/// The balls' rotations at each step of a match. Only the eye cares, so the match itself does not keep them.
class RotationLog {
public:
    /// Works out only the steps that are new to it.
    void follow(const MatchHistory &history);

    [[nodiscard]] const Rotations &at(std::size_t step) const { return m_steps.at(step).rotations; }

private:
    struct Step {
        std::shared_ptr<const PlayedShot> shot;
        Rotations rotations;
    };

    std::vector<Step> m_steps;
};

} // namespace baize
