#include <baize/plugin/model.h>

namespace baize {
namespace {

class CanonicalTransition final : public TransitionModel {
public:
    [[nodiscard]] BallState next(const Ball &ball, const TransitionContext &) const override
    {
        // Sets exactly what the motion that has ended leaves to within rounding.
        BallState state = ball.state;
        if (state.motion != Motion::Sliding)
            state.velocity.setZero();
        state.spin.x() = -state.velocity.y() / ball.params.radius;
        state.spin.y() = state.velocity.x() / ball.params.radius;
        if (state.motion == Motion::Spinning)
            state.spin.z() = 0;
        return state;
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::CanonicalTransition)
