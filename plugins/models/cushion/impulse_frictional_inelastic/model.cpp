#include <baize/plugin/model.h>

namespace baize {
namespace {

class RigidCushion final : public CushionModel {
public:
    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        return rigidRebound(ball, contact.normal,
                            {contact.constants.cushionRestitution, contact.constants.cushionFriction});
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::RigidCushion)
