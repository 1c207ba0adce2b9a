#include "rotations.h"

namespace baize {

Eigen::Matrix3d rotationOf(const Rotations &rotations, const std::string &id)
{
    const auto found = rotations.find(id);
    return found == rotations.end() ? Eigen::Matrix3d::Identity() : found->second;
}

void RotationLog::follow(const MatchHistory &history)
{
    constexpr std::size_t reach = 200; // steps; a jump from further off is a cut, in which no ball is seen to turn

    const auto last = history.lastShot();
    std::erase_if(m_afterShots, [&](const auto &entry) {
        const std::size_t step = entry.first;
        const bool mayBeReplaced = step >= last.value_or(0) && step <= history.cursor();
        return mayBeReplaced || step >= history.size() || step + reach < history.cursor();
    });
    if (!last)
        return;
    const auto shot = history.at(*last)->shot;
    const Replay replay = shot->replay();
    Rotations rotations = at(*last);
    for (std::size_t ball = 0; const BallLabel &label : shot->shot.layout.labels)
        rotations[label.id] = replay.rotationAt(ball++, replay.outcome().duration) * rotationOf(rotations, label.id);
    m_afterShots[*last] = std::move(rotations);
}

const Rotations &RotationLog::at(std::size_t step) const
{
    static const Rotations none;
    const auto next = m_afterShots.upper_bound(step);
    return next == m_afterShots.begin() ? none : std::prev(next)->second;
}

} // namespace baize
