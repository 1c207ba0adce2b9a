#include <baize/plugin/model.h>

#include <cmath>

namespace baize {
namespace {

class Plateau final : public BallFrictionModel {
public:
    explicit Plateau(const Parameters &parameters)
        : m_floor(parameters.number("a"))
        , m_excess(parameters.number("b"))
        , m_halfSpeed(parameters.number("half_speed"))
    {
    }

    /// The fourth power fits the measurements as well as any, and costs two products.
    [[nodiscard]] double coefficient(const FrictionContact &contact) const override
    {
        const double squared = std::pow(contact.slipSpeed / m_halfSpeed, 2);
        return m_floor + m_excess / (1 + squared * squared);
    }

private:
    double m_floor;
    double m_excess;
    double m_halfSpeed;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Plateau)
