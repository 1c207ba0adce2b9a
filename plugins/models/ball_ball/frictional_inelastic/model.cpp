#include <baize/plugin/model.h>

namespace baize {
namespace {

class FrictionalInelastic final : public BallBallModel {
public:
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        return rigidCollision(first, second, contact.normal, law(first, second, contact));
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::FrictionalInelastic)
