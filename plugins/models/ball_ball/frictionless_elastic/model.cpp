#include <baize/plugin/model.h>

namespace baize {
namespace {

class FrictionlessElastic final : public BallBallModel {
public:
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        return rigidCollision(first, second, contact.normal, law(first, second, contact));
    }

    [[nodiscard]] ContactLaw law(const Ball &, const Ball &, const BallContact &) const override
    {
        return {.restitution = 1, .friction = 0};
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::FrictionlessElastic)
