#include <baize/plugin/model.h>

namespace baize {
namespace {

class CanonicalPocket final : public PocketModel {
public:
    [[nodiscard]] BallState receive(const Ball &ball, const PocketContact &contact) const override
    {
        constexpr double depth = 0.12; // m

        return {.position = contact.center + (ball.params.radius - depth) * Vec3::UnitZ(), .motion = Motion::Pocketed};
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::CanonicalPocket)
