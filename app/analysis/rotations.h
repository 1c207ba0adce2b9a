#pragma once

#include "match/history.h"

namespace baize {

/// How each ball has turned since it was first put on the table, by id.
using Rotations = std::map<std::string, Eigen::Matrix3d>;

[[nodiscard]] Eigen::Matrix3d rotationOf(const Rotations &rotations, const std::string &id);

/// Keeps the balls' rotations after the shots near a match's cursor. Rotations matter only to the eye, so the match
/// itself does not keep them, and they start afresh wherever a match is taken up.
class RotationLog {
public:
    /// Call it whenever the cursor has moved.
    void follow(const MatchHistory &history);

    [[nodiscard]] const Rotations &at(std::size_t step) const;

private:
    std::map<std::size_t, Rotations> m_afterShots; ///< by step
};

} // namespace baize
