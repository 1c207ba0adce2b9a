#include "rotations.h"

namespace baize {

Eigen::Matrix3d rotationOf(const Rotations &rotations, const std::string &id)
{
    const auto found = rotations.find(id);
    return found == rotations.end() ? Eigen::Matrix3d::Identity() : found->second;
}

void RotationLog::follow(const MatchHistory &history)
{
    const auto isSame = [](const Step &known, const auto &step) { return known.shot == step->shot; };
    m_steps.erase(std::ranges::mismatch(m_steps, history.steps, isSame).in1, m_steps.end());
    for (const auto &step : std::span(history.steps).subspan(m_steps.size())) {
        Rotations rotations = m_steps.empty() ? Rotations() : m_steps.back().rotations;
        if (step->shot) {
            const Replay replay = step->shot->replay();
            for (std::size_t ball = 0; const BallLabel &label : step->shot->shot.layout.labels)
                rotations[label.id]
                    = replay.rotationAt(ball++, replay.outcome().duration) * rotationOf(rotations, label.id);
        }
        m_steps.push_back({step->shot, std::move(rotations)});
    }
}

} // namespace baize
