#include "common/compliant_impact.h"

#include <baize/plugin/model.h>

namespace baize {
namespace {

class Stronge final : public CushionModel {
public:
    explicit Stronge(const Parameters &parameters)
        : m_omega(parameters.number("omega_ratio"))
    {
    }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        const ContactLaw law{contact.constants.cushionRestitution, contact.constants.cushionFriction};
        return compliantRebound(ball, contact.normal, law, m_omega);
    }

private:
    double m_omega;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Stronge)
