#include <baize/plugin/model.h>

#include <algorithm>

namespace baize {
namespace {

class LeatherAndWood final : public SurfaceModel {
public:
    explicit LeatherAndWood(const Parameters &parameters)
        : m_cushionTop(parameters.number("cushion_top_restitution"))
        , m_rail{parameters.number("rail_restitution"), parameters.number("rail_friction")}
        , m_back{parameters.number("back_restitution"), parameters.number("back_friction")}
        , m_rim(parameters.number("rim_restitution"))
        , m_rollFriction(parameters.number("roll_friction"))
        , m_holdingSpeed(parameters.number("holding_speed"))
    {
    }

    [[nodiscard]] BallState bounce(const Ball &ball, SurfacePart part, const SurfaceContact &contact) const override
    {
        const Vec3 &normal = contact.normal;
        BallState state = rigidRebound(ball, normal, lawOf(part, contact.constants));

        // Rolling resistance. A ball that rolls is a run of hops, each pressing with twice its closing speed.
        const Vec3 along = state.velocity - state.velocity.dot(normal) * normal;
        const double lost = std::min(1.0, 2 * m_rollFriction * ball.state.velocity.dot(normal) / (along.norm() + 1e-9));
        state.velocity -= lost * along;
        const Vec3 rolling = along.cross(normal) / ball.params.radius;
        state.spin -= lost * std::clamp(state.spin.dot(rolling) / (rolling.squaredNorm() + 1e-18), 0.0, 1.0) * rolling;
        return state;
    }

    [[nodiscard]] double holdingSpeed() const override { return m_holdingSpeed; }

private:
    [[nodiscard]] ContactLaw lawOf(SurfacePart part, const Constants &constants) const
    {
        switch (part) {
        case SurfacePart::CushionTop:
            return {m_cushionTop, constants.slideFriction};
        case SurfacePart::RailTop:
            return m_rail;
        case SurfacePart::PocketBack:
            return m_back;
        case SurfacePart::PocketRim:
            break;
        }
        return {m_rim, constants.slideFriction};
    }

    double m_cushionTop;
    ContactLaw m_rail;
    ContactLaw m_back;
    double m_rim;
    double m_rollFriction;
    double m_holdingSpeed;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::LeatherAndWood)
