#include <baize/plugin/model.h>

namespace baize {
namespace {

class FrictionlessInelastic final : public BallBallModel {
public:
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        return rigidCollision(first, second, contact.normal, law(first, second, contact));
    }

    [[nodiscard]] ContactLaw law(const Ball &, const Ball &, const BallContact &contact) const override
    {
        return {.restitution = contact.constants.ballRestitution, .friction = 0};
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::FrictionlessInelastic)
