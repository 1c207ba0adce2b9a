#include "common/rubber.h"
#include "common/split_vector.h"

#include <baize/physics/processor.h>
#include <baize/plugin/model.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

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
};

/// The same in the axes of the contact: into the rubber, up its face, and level along it. The members come in pairs
/// that the processor works on together, so a step takes a third of the work.
class PressedOnFace {
public:
    PressedOnFace(const Pressed &ball, const Vec3 &normal)
        : m_cosine(normal.head<2>().norm())
        , m_sine(normal.z())
        , m_byAxial(pairOf(m_cosine, 2.5 * m_cosine))
        , m_byGliding(pairOf(-m_sine, 1))
        , m_byRolling(pairOf(1, -m_sine))
        , m_liftsAxial(pairOf(m_sine, 0))
        , m_liftsGliding(pairOf(m_cosine, 0))
    {
        const Vec3 along = m_cosine > 0 ? Vec3(Vec3::UnitZ().cross(normal) / m_cosine) : Vec3::UnitY();
        m_axes << normal, normal.cross(along), along;
        const Vec3 velocity = m_axes.transpose() * ball.velocity;
        const Vec3 rim = m_axes.transpose() * ball.rim;
        m_axial = pairOf(velocity.x(), rim.x());
        m_gliding = velocity.tail<2>();
        m_rolling = pairOf(-rim.z(), rim.y());
    }

    [[nodiscard]] double closing() const { return m_axial.x(); }
    [[nodiscard]] Vec2 slip() const { return m_gliding + m_rolling; }

    [[nodiscard]] Pressed inTableAxes() const
    {
        return {m_axes * Vec3(m_axial.x(), m_gliding.x(), m_gliding.y()),
                m_axes * Vec3(m_axial.y(), m_rolling.y(), -m_rolling.x())};
    }

    void take(double push, const Vec2 &drag)
    {
        m_axial -= pairOf(push, 0);
        m_gliding -= drag;
        m_rolling -= 2.5 * drag;
    }

    /// The slate takes whatever would send the ball down, and the cloth grips in proportion.
    void bearOnSlate(double friction)
    {
        const double support = -m_sine * m_axial.x() - m_cosine * m_gliding.x();
        if (support <= 0)
            return;
        const Vec2 slip
            = m_cosine * m_axial + m_byGliding.cwiseProduct(m_gliding) + m_byRolling.cwiseProduct(m_rolling);
        // With no slip the second is NaN, and the comparison then takes the first.
        const Vec2 drag = std::min(2.0 / 7, overRoot(friction * support, slip.squaredNorm())) * slip;
        m_axial += support * m_liftsAxial - m_byAxial.cwiseProduct(drag);
        m_gliding += support * m_liftsGliding - m_byGliding.cwiseProduct(drag);
        m_rolling -= m_byRolling.cwiseProduct(2.5 * drag);
    }

private:
    // Of the normal's rise.
    double m_cosine;
    double m_sine;
    // How each pair below answers to the slip on the cloth, which is towards the cushion and along it.
    Vec2 m_byAxial;
    Vec2 m_byGliding;
    Vec2 m_byRolling;
    // And to the slate's support.
    Vec2 m_liftsAxial;
    Vec2 m_liftsGliding;
    Eigen::Matrix3d m_axes;
    Vec2 m_axial;   ///< the closing speed, and radius × spin about the normal
    Vec2 m_gliding; ///< of the centre over the face
    Vec2 m_rolling; ///< what spin adds to the slip
};

/// Stronge's two springs, stepped through the impact with the slate as a floor.
class RubberOnSlate final : public CushionModel {
public:
    explicit RubberOnSlate(const Parameters &parameters)
        : m_rubber(parameters)
        , m_bounce(parameters.number("bounce"))
        , m_grip(parameters.number("grip"))
        , m_glance(parameters.number("glance"))
        , m_lift(parameters.number("lift"))
    {
        for (int step = 1; double &share : m_closing)
            share = std::cos(step++ * phaseStep);
    }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        return quickly([&] { return reboundOf(ball, contact); });
    }

private:
    [[nodiscard]] BallState reboundOf(const Ball &ball, const SurfaceContact &contact) const
    {
        const double hold = holdOn(contact.normal);
        const Vec3 normal = m_rubber.wrapped(contact.normal, hold);
        const ContactVelocity velocity = contactVelocity(ball, normal);
        if (velocity.closing <= 0)
            return ball.state;
        const auto &[before, params] = ball;
        ContactLaw law = m_rubber.lawFor(velocity, contact.constants);
        const double glancing = 1 - velocity.closing * velocity.closing / before.velocity.squaredNorm();
        law.friction *= m_grip;
        law.restitution = std::min(1.0, m_bounce * law.restitution * (1 - m_glance * glancing));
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

    /// 1 for a ball that meets the nose about level, falling to 0 for one that meets it from well above.
    static double holdOn(const Vec3 &normal)
    {
        // Sines of the angle above the nose: a hop of about 15 mm is still held, and one of 27 mm is not.
        constexpr double held = 0.25;
        constexpr double free = 0.7;

        return std::clamp((free + normal.z()) / (free - held), 0.0, 1.0);
    }

    /// `cloth` is null for a ball in the air.
    [[nodiscard, gnu::flatten]] Pressed press(const Pressed &start, const Vec3 &normal, const ContactLaw &law,
                                              const Constants *cloth) const
    {
        PressedOnFace ball(start, normal);
        const double speed = ball.closing();
        const double stiffness = m_rubber.omega * m_rubber.omega / 3.5; // of the spring along the rubber
        Vec2 shear = Vec2::Zero();                                      // and its force
        const double slideFriction = cloth ? cloth->slideFriction : 0;
        double lastPhase = 0;
        // The spring into the rubber sets the closing speed. Its recovery is shorter and weaker by the restitution.
        const auto follow = [&](double stage, std::span<const double> shares) {
            const double phase = stage * phaseStep;
            const double gripPerPush = phase > 0 ? law.friction / phase : 0;
            double stretch = stiffness * (std::exchange(lastPhase, phase) + phase) / 2;
            for (const double share : shares) {
                const double push = std::max(ball.closing() - stage * speed * share, 0.0);
                shear += std::exchange(stretch, stiffness * phase) * ball.slip();
                const double limit = gripPerPush * push;
                if (const double squared = shear.squaredNorm(); squared > limit * limit)
                    shear *= overRoot(limit, squared);
                ball.take(push, phase * shear);
                if (cloth)
                    ball.bearOnSlate(slideFriction);
            }
        };
        follow(1, std::span(m_closing).first(stepsPerStage));
        follow(law.restitution, std::span(m_closing).last(stepsPerStage));
        return ball.inTableAxes();
    }

    Rubber m_rubber;
    double m_bounce;
    double m_grip;
    double m_glance;
    double m_lift;
    std::array<double, 2 * std::size_t{stepsPerStage}> m_closing{}; ///< after each step, of an elastic impact at 1 m/s
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::RubberOnSlate)
