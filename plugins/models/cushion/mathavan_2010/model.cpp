#include "common/planar_impact.h"

#include <baize/plugin/model.h>

namespace baize {
namespace {

class MathavanCushion final : public CushionModel {
public:
    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        const ContactLaw law{contact.constants.cushionRestitution, contact.constants.cushionFriction};
        if (!isPlanar(ball))
            return rigidRebound(ball, contact.normal, law);
        return planarRebound(ball, contact.normal, law, contact.constants.slideFriction);
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::MathavanCushion)
