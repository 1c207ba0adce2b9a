#pragma once

#include "downcast.h"
#include "gathering.h"

namespace baize {

/// Has a stroke model resolve a hit among the balls and cushions close by, and then watches its follow-through.
class Cueing {
public:
    /// The shot and the resolver must outlive the run.
    void start(const Shot &shot, const Resolver &resolver);

    /// False for a cue that is one impulse, which needs none of this.
    [[nodiscard]] bool isFollowed() const { return m_model != nullptr; }

    /// Appends the changes, pairs and touches to `outcome`. The struck ball's change is the first.
    void strike(const Schedule &schedule, const Schedule::Next &hit, Outcome &outcome);

    /// Call it after each event, once the balls are on their new ways.
    void watch(const Schedule &schedule, const Event &event, std::span<const BallChange> changes)
    {
        if (event.time < m_stopsAt)
            lookForBall(schedule, event, changes);
    }

    /// When the tip will meet the struck ball again if nothing else does first, or `never`.
    [[nodiscard]] double catchesUpAt() const { return m_catchesUpAt; }

private:
    void lookForBall(const Schedule &schedule, const Event &event, std::span<const BallChange> changes);
    [[nodiscard]] bool isEcho(const Event &event, std::span<const BallChange> changes) const;
    [[nodiscard]] Path tipAt(double time) const;

    const Shot *m_shot = nullptr;
    const Resolver *m_resolver = nullptr;
    const StrokeModel *m_model = nullptr;
    Downcast<StrokeModel> m_asStroke;
    Gathering m_members;

    FollowThrough m_tip; ///< as of the last hit
    int m_hits = 0;
    double m_hitAt = 0;
    double m_stopsAt = 0;
    double m_catchesUpAt = never;
};

} // namespace baize
