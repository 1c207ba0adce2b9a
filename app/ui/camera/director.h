#pragma once

#include "camera_pose.h"

#include <baize/physics/replay.h>

namespace baize::ui {

/// Cuts a replay as television would: low by the cue ball for the stroke, behind each pocket as a ball comes to it,
/// and the whole table in between.
class Director {
public:
    explicit Director(const Replay &replay);

    /// The pose is empty when the whole table should be shown.
    [[nodiscard]] std::optional<CameraPose> poseAt(double time) const;

private:
    struct Take {
        double end;
        std::optional<CameraPose> pose;
    };

    std::vector<Take> m_takes;
};

} // namespace baize::ui
