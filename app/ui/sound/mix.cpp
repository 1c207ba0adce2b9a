#include "mix.h"

#include <cmath>
#include <numbers>

namespace baize::ui {
namespace {

/// One way that a struck body rings.
struct Mode {
    double frequency; ///< Hz
    double decay;     ///< s
    double level;
    double delay = 0;
};

using Voice = std::vector<float>;

Voice ring(std::initializer_list<Mode> modes)
{
    Voice voice;
    for (const auto &[frequency, decay, level, delay] : modes) {
        const auto first = static_cast<std::size_t>(delay * sampleRate);
        const auto length = static_cast<std::size_t>(7 * decay * sampleRate);
        voice.resize(std::max(voice.size(), first + length));
        for (std::size_t index = 0; index < length; ++index) {
            const double time = static_cast<double>(index) / sampleRate;
            voice[first + index] += static_cast<float>(level * std::exp(-time / decay)
                                                       * std::sin(2 * std::numbers::pi * frequency * time));
        }
    }
    return voice;
}

/// Null for an event that makes no sound. A ball's click is pitched by its quarter-millisecond contact; leather,
/// rubber and cloth take milliseconds, and sound that much lower.
const Voice *voiceOf(EventType type)
{
    static const Voice tip = ring({{420, 0.012, 0.35}, {930, 0.008, 0.3}, {1750, 0.004, 0.25}, {3100, 0.002, 0.12}});
    static const Voice click = ring(
        {{2350, 0.0035, 0.45}, {3300, 0.003, 0.4}, {4700, 0.002, 0.25}, {6900, 0.001, 0.15}, {1100, 0.006, 0.1}});
    static const Voice cushion = ring({{105, 0.03, 0.3}, {190, 0.02, 0.25}, {340, 0.011, 0.15}, {720, 0.005, 0.05}});
    static const Voice slate = ring({{240, 0.014, 0.3}, {560, 0.008, 0.2}, {1250, 0.003, 0.1}});
    static const Voice pocket = ring({{150, 0.03, 0.3},
                                      {380, 0.014, 0.25},
                                      {810, 0.006, 0.12},
                                      {120, 0.04, 0.35, 0.15},
                                      {290, 0.02, 0.25, 0.15},
                                      {1900, 0.003, 0.1, 0.16},
                                      {310, 0.012, 0.12, 0.26}});
    switch (type) {
    case EventType::Strike:
        return &tip;
    case EventType::BallBall:
    case EventType::Cluster:
        return &click;
    case EventType::LinearCushion:
    case EventType::CircularCushion:
        return &cushion;
    case EventType::Table:
    case EventType::Surface:
        return &slate;
    case EventType::Pocket:
        return &pocket;
    default:
        return nullptr;
    }
}

} // namespace

std::vector<float> mixShot(const Replay &replay)
{
    constexpr double longest = 60;      // s
    constexpr double fullImpulse = 0.9; // N s: a pool ball sent off at about 5 m/s
    constexpr double inaudible = 0.004; // which spares the tiny bounces of a lasting contact

    std::vector<float> samples;
    const auto sound = [&](EventType type, double time, std::span<const BallChange> changes) {
        const Voice *voice = voiceOf(type);
        double impulse = type == EventType::Pocket ? 0.25 : 0; // the drop itself
        for (const BallChange &change : changes) {
            const double mass = replay.shot().balls[change.ball].params.mass;
            impulse = std::max(impulse, mass * (change.after.velocity - change.before.velocity).norm());
        }
        if (!voice || impulse < inaudible || time > longest)
            return;
        const auto first = static_cast<std::size_t>(time * sampleRate);
        const auto level = static_cast<float>(std::pow(impulse / fullImpulse, 0.7));
        samples.resize(std::max(samples.size(), first + voice->size()));
        for (std::size_t index = 0; index < voice->size(); ++index)
            samples[first + index] += level * (*voice)[index];
    };
    for (const Event &event : replay.outcome().events) {
        const auto changes = replay.outcome().changesOf(event);
        sound(event.type, event.time, changes);
        if (event.type == EventType::Strike) // the balls that the stroke drives through the struck one
            sound(EventType::BallBall, event.time, changes.subspan(1));
        else if (event.type != EventType::Cluster && event.pairCount > 0) // balls that meet in a cushion
            sound(EventType::BallBall, event.time, changes);
    }
    for (float &sample : samples)
        sample = std::tanh(sample);
    return samples;
}

} // namespace baize::ui
