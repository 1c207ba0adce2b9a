#include <baize/plugin/model.h>

#include <cmath>

namespace baize {
namespace {

/// The rigid impulse, except that surfaces which grip give back some of their slip, reversed.
class SpringyGrip final : public BallBallModel {
public:
    explicit SpringyGrip(const Parameters &parameters)
        : m_spring(parameters.number("spring"))
        , m_fade(parameters.number("spring_fade"))
    {
    }

    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        ContactVelocity velocity = contactVelocity(first, second, contact.normal);
        const double slipSpeed = velocity.slip.norm();
        const ContactLaw law{contact.constants.ballRestitution,
                             contact.friction.coefficient({contact.constants, first.params, second.params, slipSpeed})};
        // To stop this much slip is to reverse the true one by the spring's share.
        velocity.slip *= 1 + m_spring * std::exp(-m_fade * std::abs(velocity.closing));
        const Vec3 impulse = rigidImpulse(velocity, contact.normal, reducedMass(first.params, second.params), law);
        return {withImpulse(first, contact.normal, impulse), withImpulse(second, -contact.normal, -impulse)};
    }

private:
    double m_spring;
    double m_fade;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::SpringyGrip)
