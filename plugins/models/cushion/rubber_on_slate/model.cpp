#include "common/rubber.h"

#include <baize/plugin/model.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace baize {
namespace {

/// For the squeeze, and as many for the recovery. That comes within 1% of Stronge's closed form.
constexpr int stepsPerStage = 8;
constexpr double phaseStep = std::numbers::pi / 2 / stepsPerStage;

/// A ball while the cushion presses on it. Impulses are for a unit of mass.
struct Pressed {
    Vec3 velocity;
    Vec3 rim; ///< radius × spin

    [[nodiscard]] double energy() const { return velocity.squaredNorm() / 2 + rim.squaredNorm() / 5; }

    /// The slate takes whatever would send the ball down, and the cloth grips in proportion.
    void bearOnSlate(double friction)
    {
        const double support = -velocity.z();
        if (support <= 0)
            return;
        const Vec3 slip(velocity.x() - rim.y(), velocity.y() + rim.x(), 0);
        const Vec3 drag = -std::min(2.0 / 7, friction * support / (slip.norm() + 1e-12)) * slip;
        velocity += drag + support * Vec3::UnitZ();
        rim += 2.5 * Vec3(drag.y(), -drag.x(), 0);
    }
};

/// Stronge's two springs, stepped through the impact with the slate as a floor.
class RubberOnSlate final : public CushionModel {
public:
    explicit RubberOnSlate(const Parameters &parameters)
        : m_rubber(parameters)
        , m_glance(parameters.number("glance"))
        , m_lift(parameters.number("lift"))
    {
        for (int step = 1; double &share : m_closing)
            share = std::cos(step++ * phaseStep);
    }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        const double hold = holdOn(contact.normal);
        const Vec3 normal = m_rubber.wrapped(contact.normal, hold);
        const ContactVelocity velocity = contactVelocity(ball, normal);
        if (velocity.closing <= 0)
            return ball.state;
        const auto &[before, params] = ball;
        ContactLaw law = m_rubber.lawFor(velocity, contact.constants);
        const double glancing = 1 - velocity.closing * velocity.closing / before.velocity.squaredNorm();
        law.restitution = std::min(1.0, law.restitution * (1 - m_glance * glancing));
        const Pressed start{before.velocity, params.radius * before.spin};
        const bool isOnSlate = std::abs(before.position.z() - params.radius) < 1e-8;
        Pressed end = press(start, normal, law, isOnSlate ? &contact.constants : nullptr);

        // Rubber that has closed round the ball lets through only a share of the rise or fall that it has added.
        const auto [down, up] = std::minmax({before.velocity.z(), 0.0});
        double &rise = end.velocity.z();
        rise -= hold * (1 - m_lift) * (rise - std::clamp(rise, down, up));

        // The steps can gain a little where nothing is lost.
        const double scale = std::min(1.0, std::sqrt(start.energy() / (end.energy() + 1e-300)));
        BallState after{before.position, scale * end.velocity, scale / params.radius * end.rim, before.motion};
        m_rubber.resistSpin(after, normal, velocity.closing, law.restitution, params.radius);
        return after;
    }

private:
    /// 1 for a ball that meets the nose about level, falling to 0 for one that meets it from well above.
    static double holdOn(const Vec3 &normal)
    {
        // Sines of the angle above the nose: a hop of about 15 mm is still held, and one of 27 mm is not.
        constexpr double held = 0.25;
        constexpr double free = 0.7;

        return std::clamp((free + normal.z()) / (free - held), 0.0, 1.0);
    }

    /// `cloth` is null for a ball in the air.
    [[nodiscard]] Pressed press(Pressed ball, const Vec3 &normal, const ContactLaw &law, const Constants *cloth) const
    {
        const double speed = ball.velocity.dot(normal);
        const double stiffness = m_rubber.omega * m_rubber.omega / 3.5; // of the spring along the rubber
        Vec3 shear = Vec3::Zero();                                      // and its force
        double lastPhase = 0;
        for (int step = 0; const double share : m_closing) {
            // The spring into the rubber sets the closing speed. Its recovery is shorter and weaker by the restitution.
            const double stage = step++ < stepsPerStage ? 1 : law.restitution;
            const double phase = stage * phaseStep;
            const double closing = ball.velocity.dot(normal);
            const double push = std::max(0.0, closing - stage * share * speed);
            const Vec3 slip = ball.velocity - closing * normal + ball.rim.cross(normal);
            shear += stiffness * (lastPhase + phase) / 2 * slip;
            lastPhase = phase;
            if (const double wanted = shear.norm() * phase; wanted > law.friction * push)
                shear *= law.friction * push / wanted;
            const Vec3 drag = phase * shear;
            ball.velocity -= push * normal + drag;
            ball.rim += 2.5 * drag.cross(normal);
            if (cloth)
                ball.bearOnSlate(cloth->slideFriction);
        }
        return ball;
    }

    Rubber m_rubber;
    double m_glance;
    double m_lift;
    std::array<double, 2 * std::size_t{stepsPerStage}> m_closing{}; ///< after each step, of an elastic impact at 1 m/s
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::RubberOnSlate)
