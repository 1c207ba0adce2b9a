#include <baize/plugin/model.h>

namespace baize {
namespace {

class Pairwise final : public ClusterModel {
public:
    [[nodiscard]] double reach(double) const override { return 0; }

    /// With no reach there are no clusters. Given one anyway, only the pair that began it collides.
    void resolve(const ClusterImpact &impact, const ClusterResult &result) const override
    {
        const ClusterLink &link = impact.links.front();
        const StatePair after = impact.ballBall.collide(impact.balls[link.first], impact.balls[link.second],
                                                        {impact.constants, impact.friction, link.normal});
        result.states[link.first] = after.first;
        result.states[link.second] = after.second;
        result.metAt.front() = 0;
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Pairwise)
