#pragma once

#include "roles.h"

#include <algorithm>
#include <exception>

// Models are other people's code. These turn whatever goes wrong in one into an error that names it.
namespace baize {

struct ModelFault : std::exception {
    std::string message;

    [[gnu::noinline, gnu::cold]] ModelFault(std::string_view role, const std::string &id, std::string_view what,
                                            std::string_view detail = {})
        : message("the " + std::string(role) + " model " + (id.empty() ? "" : "'" + id + "' ") + std::string(what)
                  + std::string(detail))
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

[[nodiscard]] inline bool isSane(const ContactLaw &law)
{
    // A little over one is for check-plugin to report. Far more would blow up in the model that integrates it.
    constexpr double mostRestitution = 1.5;

    return std::abs(law.restitution) <= mostRestitution && isSane(law.friction);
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

[[nodiscard]] inline bool isSane(const ClothLeg &leg)
{
    return isSane(BallState{.velocity = leg.acceleration, .spin = leg.spinRate}) && leg.duration > 0;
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
        throw ModelFault(role, named.id, "threw an exception: ", error.what());
    } catch (...) {
        throw ModelFault(role, named.id, "threw an exception");
    }
}

/// A model that adds energy can drive a ball ever faster, until some other model's sums overflow. So energy is audited
/// wherever a ball leaves at twice the speed or the spin that a file may give it.
[[nodiscard]] inline bool isRacing(const BallState &state)
{
    constexpr double speed = 100;   // m/s
    constexpr double spin = 10'000; // rad/s

    return state.velocity.squaredNorm() > speed * speed || state.spin.squaredNorm() > spin * spin;
}

/// The energy of some balls, before and after a model's answer.
class EnergyAudit {
public:
    explicit EnergyAudit(const Constants &constants)
        : m_constants(constants)
    {
    }

    void add(const Ball &before, const BallState &after)
    {
        constexpr double forParting = 1e-4; // J/kg, well over what the engine adds to part a contact

        allow(energy(before, m_constants) + forParting * before.params.mass);
        m_after += energy({after, before.params}, m_constants);
    }

    void allow(double joules) { m_allowed += joules; }

    /// Throws ModelFault.
    void expectNoGain(std::string_view role, const std::string &id) const
    {
        constexpr double steppingError = 1e-3;

        if (m_after > m_allowed * (1 + steppingError))
            throw ModelFault(role, id, "added energy, and drove a ball out of all range");
    }

private:
    const Constants &m_constants;
    double m_allowed = 0;
    double m_after = 0;
};

[[noreturn, gnu::noinline]] inline void refuseMissingModel(const Role &role, const Resolver &resolver)
{
    throw ModelFault(role.key, role.idIn(resolver), "is missing: the resolver must have every model");
}

/// Throws ModelFault for the first model that is not set. Every shot pays for this, so the table is unrolled into one
/// comparison for each role.
template <std::size_t index = 0> [[gnu::always_inline]] inline void expectEveryModel(const Resolver &resolver)
{
    if constexpr (index < allRoles.size()) {
        constexpr auto isFilled = allRoles[index].isFilled;
        constexpr bool isNeeded = !allRoles[index].isOptional && allRoles[index].assumedId.empty();
        if (isNeeded && !isFilled(resolver)) [[unlikely]]
            refuseMissingModel(allRoles[index], resolver);
        expectEveryModel<index + 1>(resolver);
    }
}

[[nodiscard]] constexpr bool isCushion(EventType type)
{
    return type == EventType::LinearCushion || type == EventType::CircularCushion;
}

/// Asks whichever of the two cushion models serves this cushion.
[[nodiscard]] inline BallState askCushion(const Resolver &resolver, const TableGeometry &table,
                                          const CushionTouch &cushion, const Ball &ball, const Vec3 &normal)
{
    const bool isLine = cushion.type == EventType::LinearCushion;
    const auto feature = static_cast<std::size_t>(cushion.feature);
    return guarded(isLine ? "linear_cushion" : "circular_cushion",
                   isLine ? resolver.linearCushion : resolver.circularCushion, [&](const CushionModel &model) {
                       const std::string &id = isLine ? table.lines[feature].id : table.arcs[feature].id;
                       return model.rebound(ball, {resolver.constants, normal, id});
                   });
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

/// Likewise for the ball-ball model, which cluster and stroke models call.
class GuardedBallBall final : public BallBallModel {
public:
    explicit GuardedBallBall(const Named<BallBallModel> &named)
        : m_named(named)
    {
    }

    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        const StatePair after
            = guarded("ball_ball", m_named, [&](const auto &model) { return model.collide(first, second, contact); });
        if (isRacing(after.first) || isRacing(after.second)) {
            EnergyAudit audit(contact.constants);
            audit.add(first, after.first);
            audit.add(second, after.second);
            audit.expectNoGain("ball_ball", m_named.id);
        }
        return after;
    }

    [[nodiscard]] ContactLaw law(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        return guarded("ball_ball", m_named, [&](const auto &model) { return model.law(first, second, contact); });
    }

private:
    const Named<BallBallModel> &m_named;
};

} // namespace baize
