#include "camera_operator.h"

namespace baize::ui {

void CameraOperator::sight(const Layout &layout, const Strike &strike, bool isDown)
{
    m_plan.reset();
    m_camera.follow(Stance::over(layout, strike), isDown);
    m_camera.endCuts();
}

void CameraOperator::watch(const std::shared_ptr<const Footage> &footage, double time, bool isDirected)
{
    if (!m_plan || m_plan->footage != footage)
        m_plan = {footage, Director(footage->replay()), Watch::of(footage->replay())};
    if (const auto &strike = footage->played()->shot.strike)
        m_camera.follow(m_plan->watch.turned(Stance::over(footage->layout(), *strike), time),
                        time < m_plan->watch.standsAt);
    if (isDirected)
        m_camera.cutTo(m_plan->director.poseAt(time).value_or(m_camera.wideShot()));
    else
        m_camera.endCuts();
}

} // namespace baize::ui
