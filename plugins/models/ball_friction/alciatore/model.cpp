#include <baize/plugin/model.h>

#include <cmath>

namespace baize {
namespace {

class Alciatore final : public BallFrictionModel {
public:
    explicit Alciatore(const Parameters &parameters)
        : m_floor(parameters.number("a"))
        , m_excess(parameters.number("b"))
        , m_decay(parameters.number("c"))
    {
    }

    [[nodiscard]] double coefficient(const FrictionContact &contact) const override
    {
        return m_floor + m_excess * std::exp(-m_decay * contact.slipSpeed);
    }

private:
    double m_floor;
    double m_excess;
    double m_decay;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Alciatore)
