#include "common/point_strike.h"

#include <baize/plugin/model.h>

namespace baize {
namespace {

class ClampedStrike final : public PointStrike {
public:
    using PointStrike::PointStrike;

    [[nodiscard]] BallState strike(const Ball &ball, const CueContact &contact) const override
    {
        BallState state = PointStrike::strike(ball, contact);
        state.velocity.z() = 0;
        return state;
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::ClampedStrike)
