#include "compliant_impact.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace baize {
namespace {

constexpr double peak = std::numbers::pi / 2;

/// Follows the slip through one impact, in Stronge's terms: the phase τ runs to π/2 while the rubber is
/// squeezed and on for e·π/2 while it recovers; f and q are the normal and tangential forces for a unit mass;
/// w is the slip speed. The contact either sticks, and q is harmonic, or slips, and |q| = μf.
class Contact {
public:
    Contact(double closing, const ContactLaw &law, double omega)
        : m_grip(law.friction * closing)
        , m_e(law.restitution)
        , m_omega(omega)
        , m_kappa(omega * omega / 3.5)
        , m_end((1 + m_e) * peak)
    {
    }

    [[nodiscard]] double finalSlip(double slip)
    {
        m_w = slip;
        // With Ω between 1 and 2 an impact is at most slip, stick, slip.
        if (m_kappa * slip >= m_grip)
            slipUntil(endOfFirstSlip(), 1);
        if (m_tau < m_end)
            slipUntil(m_end, stick());
        return m_w;
    }

private:
    /// μf, and its integral from the start.
    [[nodiscard]] double limitAt(double tau) const
    {
        return m_grip * (tau <= peak ? std::sin(tau) : std::cos((tau - peak) / m_e));
    }
    [[nodiscard]] double impulseAt(double tau) const
    {
        if (tau >= m_end)
            return m_grip * (1 + m_e);
        return m_grip * (tau <= peak ? 1 - std::cos(tau) : 1 + m_e * std::sin((tau - peak) / m_e));
    }

    /// Solves κw = μf′.
    [[nodiscard]] double endOfFirstSlip() const
    {
        const double omegaSquared = m_omega * m_omega;
        const double leftAtPeak = m_kappa * m_w / m_grip - omegaSquared;
        if (leftAtPeak <= 0)
            return std::acos(std::min(1.0, -leftAtPeak / (omegaSquared - 1)));
        const double spentInRecovery = omegaSquared * m_e - 1 / m_e;
        return leftAtPeak < spentInRecovery ? peak + m_e * std::asin(leftAtPeak / spentInRecovery) : m_end;
    }

    void slipUntil(double tau, double direction)
    {
        m_w -= 3.5 * direction * (impulseAt(tau) - impulseAt(m_tau));
        m_tau = tau;
    }

    /// Sticks until |q| meets μf, and returns the sign of q then.
    double stick()
    {
        const double cosine = limitAt(m_tau);
        const double sine = m_kappa * m_w / m_omega;
        const auto forceAt = [&](double tau) {
            const double c = std::cos(m_omega * (tau - m_tau));
            const double s = std::sin(m_omega * (tau - m_tau));
            return std::pair(cosine * c + sine * s, m_omega * (sine * c - cosine * s));
        };

        // The grip cannot fail while f still rises, and it must by the end, when f is zero. One root lies
        // between: Newton's method finds it, and bisection keeps that inside the bracket.
        double low = std::max(m_tau, peak);
        double high = m_end;
        double tau = m_end;
        auto [q, rate] = forceAt(tau);
        const double direction = q < 0 ? -1 : 1;
        double spare = -direction * q;
        double limitRate = -m_grip / m_e;
        while (high - low > 1e-9) {
            double next = tau - spare / (limitRate - direction * rate);
            if (std::abs(next - tau) < 1e-6)
                break; // the result is stationary in τ here, so its error is the square of this
            if (!(next > low && next < high))
                next = (low + high) / 2;
            tau = next;
            std::tie(q, rate) = forceAt(tau);
            const double recovery = (tau - peak) / m_e;
            spare = m_grip * std::cos(recovery) - direction * q;
            limitRate = -m_grip / m_e * std::sin(recovery);
            (spare > 0 ? low : high) = tau;
        }
        m_tau = tau;
        m_w = rate / m_kappa;
        return direction;
    }

    double m_grip; ///< μV
    double m_e;
    double m_omega;
    double m_kappa;
    double m_end;
    double m_tau = 0;
    double m_w = 0;
};

} // namespace

BallState compliantRebound(const Ball &ball, const Vec3 &normal, const ContactLaw &law, double omega)
{
    const auto [closing, slip] = contactVelocity(ball, normal);
    const double slipSpeed = slip.norm();
    Vec3 change = -(1 + law.restitution) * closing * normal;
    if (slipSpeed > 0 && law.friction * closing > 0)
        change += (Contact(closing, law, omega).finalSlip(slipSpeed) / slipSpeed - 1) / 3.5 * slip;
    return withImpulse(ball, normal, ball.params.mass * change);
}

} // namespace baize
