#include "footage.h"

#include "ui/meshes/ball_rail.h"

namespace baize::ui {

Footage::Footage(std::shared_ptr<const PlayedShot> played, Rotations rotations)
    : m_played(std::move(played))
    , m_replay(m_played->replay())
    , m_rotations(std::move(rotations))
    , m_duration(m_played->outcome.duration)
{
    auto rails = ballsOnRails(layout());
    for (const Event &event : m_played->outcome.events) {
        const BallChange &change = m_played->outcome.changesOf(event).front();
        if (infoOf(event.type).group != EventGroup::Exit || isInPlay(change.after.motion))
            continue;
        std::optional<std::size_t> ahead;
        if (event.type == EventType::Pocket && layout().preset->kind == TableKind::Snooker) {
            auto &rail = rails[static_cast<std::size_t>(event.feature)];
            ahead = rail.size();
            rail.push_back(change.ball);
        }
        m_duration = std::max(m_duration, m_exits.try_emplace(change.ball, m_replay, event, ahead).first->second.end());
    }
}

std::optional<Footage::Place> Footage::placeOf(std::size_t ball, double time) const
{
    const Eigen::Matrix3d rotation = m_replay.rotationAt(ball, time) * rotationOf(m_rotations, layout().id(ball));
    if (const auto exit = m_exits.find(ball); exit != m_exits.end() && time >= exit->second.start()) {
        const auto position = exit->second.positionAt(time);
        return position ? std::optional(Place{*position, exit->second.rotationAt(time) * rotation}) : std::nullopt;
    }
    const BallState state = m_replay.stateAt(ball, time);
    return isInPlay(state.motion) ? std::optional(Place{state.position, rotation}) : std::nullopt;
}

} // namespace baize::ui
