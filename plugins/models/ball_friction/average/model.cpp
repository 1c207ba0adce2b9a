#include <baize/plugin/model.h>

namespace baize {
namespace {

class Average final : public BallFrictionModel {
public:
    [[nodiscard]] double coefficient(const FrictionContact &contact) const override
    {
        return (contact.first.friction + contact.second.friction) / 2;
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Average)
