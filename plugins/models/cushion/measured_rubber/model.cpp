#include "common/compliant_impact.h"

#include <baize/plugin/model.h>

#include <algorithm>
#include <cmath>

namespace baize {
namespace {

/// Stronge's impact, with what rubber under cloth adds to it. Each addition can only take energy away.
class MeasuredRubber final : public CushionModel {
public:
    explicit MeasuredRubber(const Parameters &parameters)
        : m_omega(parameters.number("omega_ratio"))
        , m_fade(parameters.number("fade"))
        , m_fadeSpeed(parameters.number("fade_speed"))
        , m_wrap(parameters.number("wrap"))
        , m_slipGrip(parameters.number("slip_grip"))
        , m_gripFade(parameters.number("grip_fade"))
        , m_rollDrag(parameters.number("roll_drag"))
        , m_twistDrag(parameters.number("twist_drag"))
    {
    }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        // The nose wraps round a ball on the cloth, so its push is more level than the line to its edge.
        Vec3 normal = contact.normal;
        if (isPlanar(ball))
            normal = Vec3(normal.x(), normal.y(), (1 - m_wrap) * normal.z()).normalized();
        const auto [closing, slip] = contactVelocity(ball, normal);
        if (closing <= 0)
            return ball.state;

        const double depth = closing * closing / (closing * closing + m_fadeSpeed * m_fadeSpeed);
        constexpr double fastestSeen = 6; // m/s of slip
        const double grip = (1 + m_slipGrip * std::min(slip.norm(), fastestSeen)) / (1 + m_gripFade * closing);
        const ContactLaw law{contact.constants.cushionRestitution * (1 - m_fade * depth),
                             contact.constants.cushionFriction * grip};
        BallState state = compliantRebound(ball, normal, law, m_omega);

        // The contact is a patch, so the push resists spin as if it acted this many radii off centre.
        const double stoppable = 2.5 * (1 + law.restitution) * closing / ball.params.radius;
        const auto resist = [&](const Vec3 &axis, double arm) {
            state.spin -= std::clamp(state.spin.dot(axis), -arm * stoppable, arm * stoppable) * axis;
        };
        resist(normal.cross(Vec3::UnitZ()).normalized(), m_rollDrag);
        resist(normal, m_twistDrag);
        return state;
    }

private:
    double m_omega;
    double m_fade;
    double m_fadeSpeed;
    double m_wrap;
    double m_slipGrip;
    double m_gripFade;
    double m_rollDrag;
    double m_twistDrag;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::MeasuredRubber)
