#pragma once

#include <baize/physics/simulator.h>

namespace baize::inline layout3 {

/// A finished shot that can be sampled at any time, in any order. It needs no models: only the recorded states.
/// Immutable and cheap to copy.
class BAIZE_EXPORT Replay {
public:
    /// `outcome` must have its events recorded.
    Replay(Shot shot, const Constants &constants, Outcome outcome);

    [[nodiscard]] const Shot &shot() const;
    [[nodiscard]] const Constants &constants() const;
    [[nodiscard]] const Outcome &outcome() const;

    /// At the time of an event, the state after it. Times outside the shot give its start or its end.
    [[nodiscard]] BallState stateAt(std::size_t ball, double time) const;

    /// How the ball has turned since the shot began.
    [[nodiscard]] Eigen::Matrix3d rotationAt(std::size_t ball, double time) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

} // namespace baize::inline layout3
