#include "leg.h"

#include <baize/physics/stroke_preview.h>

namespace baize {
namespace {

// A ball that is alone meets no other, so these two are never asked.

struct NoCollision final : BallBallModel {
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &) const override
    {
        return {first.state, second.state};
    }
};

struct NoFriction final : BallFrictionModel {
    [[nodiscard]] double coefficient(const FrictionContact &) const override { return 0; }
};

} // namespace

Model::~Model() = default;
StrokePreview::~StrokePreview() = default;

const StrokePreview *StrokePreview::of(const Resolver &resolver)
{
    return dynamic_cast<const StrokePreview *>(resolver.cueStrike.model.get());
}

ContactLaw BallBallModel::law(const Ball &first, const Ball &second, const BallContact &contact) const
{
    return {contact.constants.ballRestitution, frictionBetween(first, second, contact)};
}

ClothLeg levelLeg(const Ball &ball, const Constants &constants)
{
    const Leg leg(ball, constants);
    const double twist = ball.state.spin.z();
    const double twistRate = twist == 0 ? 0 : -std::copysign(leg.spinBraking, twist);
    return {leg.acceleration, {leg.turning * leg.drag.y(), -leg.turning * leg.drag.x(), twistRate}};
}

BallState StrokeModel::strike(const Ball &ball, const CueContact &contact) const
{
    BallState state = ball.state;
    FollowThrough followThrough;
    resolve({contact.constants, contact.stroke, NoCollision(), NoFriction(), {&ball, 1}, {}, {}, nullptr},
            {{&state, 1}, {}, {}, followThrough});
    return state;
}

} // namespace baize
