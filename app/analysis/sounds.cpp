#include "sounds.h"

namespace baize {
namespace {

std::optional<Voice> voiceOf(EventType type)
{
    switch (type) {
    case EventType::Strike:
        return Voice::Tip;
    case EventType::BallBall:
    case EventType::Cluster:
        return Voice::Click;
    case EventType::LinearCushion:
    case EventType::CircularCushion:
        return Voice::Cushion;
    case EventType::Table:
    case EventType::Surface:
        return Voice::Slate;
    case EventType::Pocket:
        return Voice::Pocket;
    default:
        return std::nullopt;
    }
}

} // namespace

/// A ball's click is pitched by its quarter-millisecond contact; leather, rubber and cloth take milliseconds, and sound
/// that much lower.
std::vector<Ringing> ringingOf(Voice voice)
{
    switch (voice) {
    case Voice::Tip:
        return {{420, 0.012, 0.35}, {930, 0.008, 0.3}, {1750, 0.004, 0.25}, {3100, 0.002, 0.12}};
    case Voice::Click:
        return {{2350, 0.0035, 0.45}, {3300, 0.003, 0.4}, {4700, 0.002, 0.25}, {6900, 0.001, 0.15}, {1100, 0.006, 0.1}};
    case Voice::Cushion:
        return {{105, 0.03, 0.3}, {190, 0.02, 0.25}, {340, 0.011, 0.15}, {720, 0.005, 0.05}};
    case Voice::Slate:
        return {{240, 0.014, 0.3}, {560, 0.008, 0.2}, {1250, 0.003, 0.1}};
    case Voice::Pocket:
        break;
    }
    return {{150, 0.03, 0.3},        {380, 0.014, 0.25},       {810, 0.006, 0.12},      {120, 0.04, 0.35, 0.15},
            {290, 0.02, 0.25, 0.15}, {1900, 0.003, 0.1, 0.16}, {310, 0.012, 0.12, 0.26}};
}

std::vector<Sound> soundsOf(const Replay &replay)
{
    constexpr double longest = 60;      // s
    constexpr double fullImpulse = 0.9; // N s: a pool ball sent off at about 5 m/s
    constexpr double inaudible = 0.004; // which spares the tiny bounces of a lasting contact

    std::vector<Sound> sounds;
    const auto sound = [&](EventType type, double time, std::span<const BallChange> changes) {
        const auto voice = voiceOf(type);
        double impulse = type == EventType::Pocket ? 0.25 : 0; // the drop itself
        for (const BallChange &change : changes) {
            const double mass = replay.shot().balls[change.ball].params.mass;
            impulse = std::max(impulse, mass * (change.after.velocity - change.before.velocity).norm());
        }
        if (voice && impulse >= inaudible && time <= longest)
            sounds.push_back({time, *voice, std::pow(impulse / fullImpulse, 0.7)});
    };
    for (const Event &event : replay.outcome().events) {
        const auto changes = replay.outcome().changesOf(event);
        sound(event.type, event.time, changes);
        if (event.type == EventType::Strike) // the balls that the stroke drives through the struck one
            sound(EventType::BallBall, event.time, changes.subspan(1));
        else if (event.type != EventType::Cluster && event.pairCount > 0) // balls that meet in a cushion
            sound(EventType::BallBall, event.time, changes);
    }
    return sounds;
}

} // namespace baize
