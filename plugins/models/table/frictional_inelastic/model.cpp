#include <baize/plugin/model.h>

namespace baize {
namespace {

class FrictionalSlate final : public TableModel {
public:
    [[nodiscard]] BallState bounce(const Ball &ball, const SurfaceContact &contact) const override
    {
        return rigidRebound(ball, contact.normal,
                            {contact.constants.tableRestitution, contact.constants.slideFriction});
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::FrictionalSlate)
