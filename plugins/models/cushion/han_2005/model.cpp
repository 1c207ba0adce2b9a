#include <baize/plugin/model.h>

namespace baize {
namespace {

class Han final : public CushionModel {
public:
    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        BallState state = rigidRebound(ball, contact.normal,
                                       {contact.constants.cushionRestitution, contact.constants.cushionFriction});
        if (isPlanar(ball))
            state.velocity.z() = 0;
        return state;
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Han)
