#include "footage.h"

namespace baize::ui {

Footage::Footage(std::shared_ptr<const PlayedShot> file, const Rotations &rotations)
    : m_file(std::move(file))
    , m_replay(m_file->replay())
    , m_duration(m_file->outcome.duration)
{
    for (const std::string &id : layout().ids)
        m_rotations.push_back(rotationOf(rotations, id));
    for (const Event &event : m_file->outcome.events) {
        const BallChange &change = m_file->outcome.changesOf(event).front();
        if ((event.type == EventType::Pocket || event.type == EventType::OffTable) && !isInPlay(change.after.motion))
            m_duration = std::max(m_duration, m_exits.try_emplace(change.ball, m_replay, event).first->second.end());
    }
}

std::optional<Footage::Place> Footage::placeOf(std::size_t ball, double time) const
{
    const Eigen::Matrix3d rotation = m_replay.rotationAt(ball, time) * m_rotations[ball];
    if (const auto exit = m_exits.find(ball); exit != m_exits.end() && time >= exit->second.start()) {
        const auto position = exit->second.positionAt(time);
        return position ? std::optional(Place{*position, exit->second.rotationAt(time) * rotation}) : std::nullopt;
    }
    const BallState state = m_replay.stateAt(ball, time);
    return isInPlay(state.motion) ? std::optional(Place{state.position, rotation}) : std::nullopt;
}

} // namespace baize::ui
