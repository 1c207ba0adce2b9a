#include <baize/plugin/model.h>

#include <cmath>

using namespace baize;

class EqualDiscs : public BallBallModel {
public:
    explicit EqualDiscs(const Parameters &parameters)
        : m_swap(parameters.number("swap"))
    {
    }

    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        const double angle = std::atan2(contact.normal.y(), contact.normal.x());
        const Parts one = split(first.state.velocity, angle);
        const Parts other = split(second.state.velocity, angle);
        StatePair after{first.state, second.state};
        after.first.velocity = join({std::lerp(one.along, other.along, m_swap), one.across}, angle);
        after.second.velocity = join({std::lerp(other.along, one.along, m_swap), other.across}, angle);
        return after;
    }

    // What a cluster model should use for this contact when a whole rack is hit at once.
    [[nodiscard]] ContactLaw law(const Ball &, const Ball &, const BallContact &) const override
    {
        return {.restitution = 2 * m_swap - 1, .friction = 0};
    }

private:
    struct Parts {
        double along;
        double across;
    };

    static Parts split(const Vec3 &velocity, double angle)
    {
        const double speed = std::hypot(velocity.x(), velocity.y());
        const double heading = std::atan2(velocity.y(), velocity.x());
        return {speed * std::cos(heading - angle), speed * std::sin(heading - angle)};
    }

    static Vec3 join(const Parts &parts, double angle)
    {
        const double speed = std::hypot(parts.along, parts.across);
        const double heading = angle + std::atan2(parts.across, parts.along);
        return {speed * std::cos(heading), speed * std::sin(heading), 0};
    }

    double m_swap;
};

BAIZE_MODEL(EqualDiscs)
