#include "common/compliant_impact.h"
#include "common/rubber.h"

#include <baize/plugin/model.h>

namespace baize {
namespace {

/// Stronge's impact, with what rubber under cloth adds to it.
class MeasuredRubber final : public CushionModel {
public:
    explicit MeasuredRubber(const Parameters &parameters)
        : m_rubber(parameters)
    {
    }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        // The nose wraps round a ball on the cloth, so its push is more level than the line to its edge.
        const Vec3 normal = isPlanar(ball) ? m_rubber.wrapped(contact.normal, 1) : contact.normal;
        const ContactVelocity velocity = contactVelocity(ball, normal);
        if (velocity.closing <= 0)
            return ball.state;
        const ContactLaw law = m_rubber.lawFor(velocity, contact.constants);
        BallState state = compliantRebound(ball, normal, law, m_rubber.omega);
        m_rubber.resistSpin(state, normal, velocity.closing, law.restitution, ball.params.radius);
        return state;
    }

private:
    Rubber m_rubber;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::MeasuredRubber)
