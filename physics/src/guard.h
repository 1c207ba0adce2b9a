#pragma once

#include <baize/physics/models.h>

#include <algorithm>
#include <exception>

// Models are other people's code. These turn whatever goes wrong in one into an error that names it.
namespace baize {

struct ModelFault : std::exception {
    std::string message;

    ModelFault(const char *role, const std::string &id, const std::string &what)
        : message(std::string("the ") + role + " model " + (id.empty() ? "" : "'" + id + "' ") + what)
    {
    }
    [[nodiscard]] const char *what() const noexcept override { return message.c_str(); }
};

[[nodiscard]] inline bool isSane(double value)
{
    return value >= 0 && value < 1e6;
}

[[nodiscard]] inline bool isSane(const BallState &state)
{
    // False for NaN too. No lawful impact comes near the bound, and beyond it later sums would overflow.
    return state.position.squaredNorm() + state.velocity.squaredNorm() + state.spin.squaredNorm() < 1e20;
}

[[nodiscard]] inline bool isSane(const StatePair &pair)
{
    return isSane(pair.first) && isSane(pair.second);
}

[[nodiscard]] inline bool isSane(const ClusterResult &result)
{
    return std::ranges::all_of(result.states, [](const BallState &state) { return isSane(state); });
}

[[nodiscard]] inline bool isSane(const StrokeResult &result)
{
    const FollowThrough &tip = result.followThrough;
    return isSane(ClusterResult{result.states, result.metAt}) && isSane(BallState{tip.position, tip.velocity})
           && isSane(tip.radius) && isSane(tip.travel);
}

/// Returns `call(model)`, or throws ModelFault.
template <class Interface, class Call> auto guarded(const char *role, const Named<Interface> &named, const Call &call)
{
    try {
        auto result = call(*named.model);
        if (!isSane(result))
            throw ModelFault(role, named.id, "returned a value that is not finite, or is out of all range");
        return result;
    } catch (const ModelFault &) {
        throw;
    } catch (const std::exception &error) {
        throw ModelFault(role, named.id, std::string("threw an exception: ") + error.what());
    } catch (...) {
        throw ModelFault(role, named.id, "threw an exception");
    }
}

/// Throws ModelFault for the first model that is not set.
inline void expectEveryModel(const Resolver &resolver)
{
    const auto expect = [](const char *role, const auto &named) {
        if (!named.model) [[unlikely]]
            throw ModelFault(role, named.id, "is missing: the resolver must have every model");
    };
    expect("cue_strike", resolver.cueStrike);
    expect("ball_ball", resolver.ballBall);
    expect("ball_friction", resolver.ballFriction);
    expect("cluster", resolver.cluster);
    expect("linear_cushion", resolver.linearCushion);
    expect("circular_cushion", resolver.circularCushion);
    expect("table", resolver.table);
    expect("pocket", resolver.pocket);
    expect("transition", resolver.transition);
}

/// Other models call the friction model, and must not take the blame for it.
class GuardedFriction final : public BallFrictionModel {
public:
    explicit GuardedFriction(const Named<BallFrictionModel> &named)
        : m_named(named)
    {
    }

    [[nodiscard]] double coefficient(const FrictionContact &contact) const override
    {
        return guarded("ball_friction", m_named, [&](const auto &model) { return model.coefficient(contact); });
    }

private:
    const Named<BallFrictionModel> &m_named;
};

} // namespace baize
