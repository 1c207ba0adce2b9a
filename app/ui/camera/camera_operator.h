#pragma once

#include "camera_rig.h"
#include "director.h"
#include "ui/match/footage.h"

namespace baize::ui {

/// Tells the camera what there is to see: a stroke that is being lined up, or a shot that is being watched.
class CameraOperator {
public:
    explicit CameraOperator(CameraRig &camera)
        : m_camera(camera)
    {
    }

    void sight(const Layout &layout, const Strike &strike, bool isDown);
    void watch(const std::shared_ptr<const Footage> &footage, double time, bool isDirected);

private:
    struct Plan {
        std::shared_ptr<const Footage> footage;
        Director director;
        Watch watch;
    };

    CameraRig &m_camera;
    std::optional<Plan> m_plan;
};

} // namespace baize::ui
