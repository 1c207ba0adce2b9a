#pragma once

#include "translatable.h"

#include <baize/physics/profile.h>
#include <baize/physics/simulator.h>

#include <array>

namespace baize {

/// The role whose model is kept in this member of a Resolver.
template <auto member>
constexpr Role roleAt(std::string_view key, std::string_view kind, EventType event, std::string_view title,
                      bool isOptional = false, std::string_view assumedId = {})
{
    using Interface = typename decltype((Resolver().*member).model)::element_type;
    return {
        .key = key,
        .kind = kind,
        .event = event,
        .title = title,
        .isOptional = isOptional,
        .assumedId = assumedId,
        .accepts = [](const Model *model) { return dynamic_cast<Interface *>(model) != nullptr; },
        .fill = [](Resolver &resolver, const std::shared_ptr<const Model> &model,
                   const std::string &id) { resolver.*member = {std::dynamic_pointer_cast<Interface>(model), id}; },
        .isFilled = [](const Resolver &resolver) { return (resolver.*member).model != nullptr; },
        .idIn = [](const Resolver &resolver) -> const std::string & { return (resolver.*member).id; },
    };
}

/// A new role needs a member in Resolver and a row here. Where two roles share an event, the first answers for it.
inline constexpr std::array allRoles{
    roleAt<&Resolver::cueStrike>("cue_strike", "cue_strike", EventType::Strike, TRANSLATABLE("Data", "Cue strike")),
    roleAt<&Resolver::ballBall>("ball_ball", "ball_ball", EventType::BallBall,
                                TRANSLATABLE("Data", "Ball against ball")),
    roleAt<&Resolver::ballFriction>("ball_friction", "ball_friction", EventType::BallBall,
                                    TRANSLATABLE("Data", "Friction between balls")),
    roleAt<&Resolver::cluster>("cluster", "cluster", EventType::Cluster, TRANSLATABLE("Data", "Touching balls")),
    roleAt<&Resolver::linearCushion>("linear_cushion", "cushion", EventType::LinearCushion,
                                     TRANSLATABLE("Data", "Straight cushions")),
    roleAt<&Resolver::circularCushion>("circular_cushion", "cushion", EventType::CircularCushion,
                                       TRANSLATABLE("Data", "Rounded jaws")),
    roleAt<&Resolver::table>("table", "table", EventType::Table, TRANSLATABLE("Data", "Ball against slate")),
    roleAt<&Resolver::surface>("surface", "surface", EventType::Surface, TRANSLATABLE("Data", "Rails and pocket backs"),
                               true),
    roleAt<&Resolver::pocket>("pocket", "pocket", EventType::Pocket, TRANSLATABLE("Data", "Pockets")),
    roleAt<&Resolver::transition>("transition", "transition", EventType::Transition,
                                  TRANSLATABLE("Data", "Changes of motion")),
    roleAt<&Resolver::cloth>("cloth", "cloth", EventType::Transition, TRANSLATABLE("Data", "Cloth and slate"), false,
                             "level"),
};

} // namespace baize
