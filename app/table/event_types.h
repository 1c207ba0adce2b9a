#pragma once

#include <baize/physics/simulator.h>

namespace baize {

/// Events as a player groups them.
enum class EventGroup : std::uint8_t { Strike, Balls, Cushion, Exit, Bounce, Motion };

/// All that differs from one EventType to another.
struct EventTypeInfo {
    std::string_view name; ///< the type's name in files
    std::string_view role; ///< the role of the model that resolves the event, if one does
    EventGroup group = EventGroup::Motion;
};

/// The name is empty for a value that is not an EventType.
[[nodiscard]] constexpr EventTypeInfo infoOf(EventType type)
{
    switch (type) {
    case EventType::Strike:
        return {"strike", "cue_strike", EventGroup::Strike};
    case EventType::BallBall:
        return {"ball_ball", "ball_ball", EventGroup::Balls};
    case EventType::Cluster:
        return {"cluster", "cluster", EventGroup::Balls};
    case EventType::LinearCushion:
        return {"linear_cushion", "linear_cushion", EventGroup::Cushion};
    case EventType::CircularCushion:
        return {"circular_cushion", "circular_cushion", EventGroup::Cushion};
    case EventType::Pocket:
        return {"pocket", "pocket", EventGroup::Exit};
    case EventType::Table:
        return {"table", "table", EventGroup::Bounce};
    case EventType::OffTable:
        return {"off_table", "", EventGroup::Exit};
    case EventType::Transition:
        return {"transition", "transition", EventGroup::Motion};
    case EventType::Surface:
        return {"surface", "surface", EventGroup::Bounce};
    }
    return {};
}

/// Whether a ball meets anything but the cue and the cloth. A strike counts when it drives one ball into another.
[[nodiscard]] constexpr bool isContact(const Event &event)
{
    return event.type == EventType::Strike ? event.pairCount + event.touchCount > 0
                                           : event.type != EventType::Transition && event.type != EventType::Table;
}

/// Returns the names of the event types, indexed by EventType.
[[nodiscard]] std::span<const std::string_view> eventTypeNames();

/// The id of the line, arc, pocket or surface that was hit, or nothing.
[[nodiscard]] std::string_view featureOf(const Table &table, const Event &event);

/// Returns the part of the table that a Surface event hit.
[[nodiscard]] inline SurfacePart partOf(const Table &table, const Event &event)
{
    return table.surfaces()[static_cast<std::size_t>(event.feature)].part;
}

/// Whether any strike of a shot has this flag.
[[nodiscard]] bool hasStrikeFlag(const Outcome &outcome, std::string_view flag);

} // namespace baize
