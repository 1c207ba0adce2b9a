#include <baize/plugin/model.h>

namespace baize {
namespace {

class Level final : public ClothModel {
public:
    [[nodiscard]] ClothLeg leg(const Ball &ball, const ClothContext &context) const override
    {
        return levelLeg(ball, context.constants);
    }

    [[nodiscard]] bool isLevel() const override { return true; }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Level)
