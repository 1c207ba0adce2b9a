#include "common/hertz.h"
#include "impact.h"

#include <algorithm>

namespace baize {
namespace {

class Hertz final : public CushionedClusterModel {
public:
    explicit Hertz(const Parameters &parameters)
        : m_contactTime(parameters.number("contact_time"))
        , m_cushionTime(parameters.number("cushion_time"))
    {
    }

    [[nodiscard]] double reach(double closingSpeed) const override { return closingSpeed * duration(closingSpeed); }

    /// Rubber that loses energy is slower to give the ball back, by about a quarter of the whole.
    [[nodiscard]] double reachAtCushion(double speed) const override { return 1.25 * speed * m_cushionTime; }

    void resolve(const ClusterImpact &impact, const ClusterResult &result) const override
    {
        // The fastest contact is the briefest, and it need not be the one that began the impact.
        double fastest = 1e-9;
        for (const auto &[first, second, normal, gap] : impact.links)
            fastest = std::max(fastest, contactVelocity(impact.balls[first], impact.balls[second], normal).closing);
        if (impact.cushions.empty())
            return pressBalls(impact, result, m_contactTime, duration(fastest) / stepsPerContact);
        for (const Ball &ball : impact.balls)
            fastest = std::max(fastest, ball.state.velocity.norm());
        pressAtCushions(impact, result, m_contactTime, duration(fastest) / stepsPerContact, m_cushionTime);
    }

private:
    [[nodiscard]] double duration(double closingSpeed) const { return hertzDuration(m_contactTime, closingSpeed); }

    double m_contactTime;
    double m_cushionTime;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Hertz)
