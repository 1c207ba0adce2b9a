#include "resolve.h"

#include <fmt/format.h>

#include <stdexcept>

namespace baize {
namespace {

std::string whyUnknown(const Catalog &catalog, const Role &role, const std::string &id)
{
    std::vector<std::string_view> ids;
    for (const ModelInfo *info : catalog.ofKind(role.kind))
        ids.emplace_back(info->id);
    const auto other
        = std::ranges::find_if(catalog.models(), [&](const auto &info) { return isSameName(info.id, id); });
    const std::string what = other == catalog.models().end() ? "no plugin provides" : "is a " + other->kind + " model";
    const std::string known = ids.empty() ? fmt::format("no {} plugin was found", role.kind)
                                          : fmt::format("expected one of {}", fmt::join(ids, ", "));
    return fmt::format(R"(physics.models.{}.id is "{}", which {}; {})", role.key, id, what, known);
}

ParameterValues completeParameters(const ModelInfo &info, const Role &role, const ParameterValues &given)
{
    ParameterValues values = info.defaults();
    for (const auto &[key, value] : given) {
        const auto parameter = std::ranges::find(info.parameters, key, &ParameterInfo::key);
        if (parameter == info.parameters.end()) {
            std::vector<std::string_view> keys;
            for (const ParameterInfo &known : info.parameters)
                keys.emplace_back(known.key);
            throw std::invalid_argument(
                fmt::format(R"(physics.models.{} has the unknown key "{}"; {} takes {})", role.key, key, info.id,
                            keys.empty() ? std::string("no parameters") : fmt::format("{}", fmt::join(keys, ", "))));
        }
        if (!parameter->accepts(value)) {
            throw std::invalid_argument(fmt::format("physics.models.{}.{} is {}; expected {}", role.key, key,
                                                    toText(value), parameter->expectation()));
        }
        values[key] = value;
    }
    return values;
}

template <class Interface>
void fill(Named<Interface> &named, std::string_view key, Profile &profile, const Catalog &catalog)
{
    const Role &role = *std::ranges::find(roles(), key, &Role::key);
    ModelChoice &choice = profile.models[std::string(key)];
    const ModelInfo *info = catalog.find(role.kind, choice.id);
    if (!info)
        throw std::invalid_argument(whyUnknown(catalog, role, choice.id));
    if (!info->worksIn(profile.dimensions)) {
        throw std::invalid_argument(
            fmt::format(R"(physics.models.{}.id is "{}", which works only in {}D, but physics.dimensions is {})", key,
                        info->id, info->dimensions.front(), profile.dimensions));
    }
    choice = {info->id, completeParameters(*info, role, choice.parameters)};
    const auto model = catalog.create(*info, choice.parameters);
    if (!model)
        throw std::invalid_argument(
            fmt::format(R"(physics.models.{}.id is "{}", but {})", key, info->id, model.error()));
    named = {std::dynamic_pointer_cast<const Interface>(*model), info->id};
}

} // namespace

tl::expected<Physics, std::string> resolve(const Profile &profile, const Catalog &catalog)
{
    Physics physics{profile, {}};
    Resolver &resolver = physics.resolver;
    resolver.dimensions = profile.dimensions;
    resolver.constants = profile.constants;
    try {
        fill(resolver.ballBall, "ball_ball", physics.profile, catalog);
        fill(resolver.ballFriction, "ball_friction", physics.profile, catalog);
        fill(resolver.cluster, "cluster", physics.profile, catalog);
        fill(resolver.linearCushion, "linear_cushion", physics.profile, catalog);
        fill(resolver.circularCushion, "circular_cushion", physics.profile, catalog);
        fill(resolver.pocket, "pocket", physics.profile, catalog);
        fill(resolver.table, "table", physics.profile, catalog);
        fill(resolver.cueStrike, "cue_strike", physics.profile, catalog);
        fill(resolver.transition, "transition", physics.profile, catalog);
    } catch (const std::invalid_argument &error) {
        return tl::unexpected(std::string(error.what()));
    }
    return physics;
}

} // namespace baize
