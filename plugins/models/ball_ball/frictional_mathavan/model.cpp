#include "common/planar_impact.h"

#include <baize/plugin/model.h>

namespace baize {
namespace {

class FrictionalMathavan final : public BallBallModel {
public:
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        const ContactLaw atStart = law(first, second, contact);
        if (!isPlanar(first) || !isPlanar(second))
            return rigidCollision(first, second, contact.normal, atStart);
        return planarCollision(first, second, contact.normal, atStart, contact.constants.slideFriction);
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::FrictionalMathavan)
