#include <baize/plugin/model.h>

namespace baize {
namespace {

class Unrealistic final : public CushionModel {
public:
    explicit Unrealistic(const Parameters &parameters)
        : m_losesSpeed(parameters.flag("restitution"))
    {
    }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        const Vec3 inward = Vec3(contact.normal.x(), contact.normal.y(), 0).normalized();
        const double restitution = m_losesSpeed ? contact.constants.cushionRestitution : 1;
        // A ball can drop onto the nose while already moving away from the cushion, and must not be sent back.
        const double closing = std::max(ball.state.velocity.dot(inward), 0.0);
        BallState state = ball.state;
        state.velocity -= (1 + restitution) * closing * inward;
        return state;
    }

private:
    bool m_losesSpeed;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Unrealistic)
