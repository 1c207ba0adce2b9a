#pragma once

#include <baize/physics/models.h>
#include <baize/physics/table.h>

#include <algorithm>
#include <functional>
#include <optional>

namespace baize {

struct Strike {
    std::size_t ball = 0; ///< index of a ball at rest
    Stroke stroke;

    bool operator==(const Strike &) const = default;
};

/// Balls must not overlap each other or a cushion, and in two dimensions they must be on the cloth.
struct Shot {
    Table table;
    std::vector<Ball> balls;
    std::optional<Strike> strike;
};

enum class EventType : std::uint8_t {
    Strike,
    BallBall,
    Cluster,
    LinearCushion,
    CircularCushion,
    Pocket,
    Table,
    OffTable,
    Transition,
    Surface,
};

struct BallChange {
    std::size_t ball = 0;
    BallState before;
    BallState after;

    bool operator==(const BallChange &) const = default;
};

struct BallPair {
    std::size_t first = 0;
    std::size_t second = 0;

    bool operator==(const BallPair &) const = default;
};

/// A cushion that a ball pressed on during a strike, or during another cushion's event.
struct CushionTouch {
    std::size_t ball = 0;
    EventType type = EventType::LinearCushion; ///< which says whether the feature is a line or an arc
    int feature = 0;

    bool operator==(const CushionTouch &) const = default;
};

/// Its balls, pairs, touches and flags lie in the Outcome's arrays, so that recording an event allocates nothing.
struct Event {
    double time = 0;
    EventType type = EventType::Transition;
    int feature = -1; ///< index of the line, arc, pocket or surface that was hit
    std::uint32_t firstChange = 0;
    std::uint32_t changeCount = 0;
    std::uint32_t firstPair = 0;
    std::uint32_t pairCount = 0;
    std::uint32_t firstTouch = 0;
    std::uint32_t touchCount = 0;
    std::uint32_t firstFlag = 0;
    std::uint32_t flagCount = 0;

    bool operator==(const Event &) const = default;
};

enum class End : std::uint8_t {
    Rest,
    EventLimit,  ///< the balls were stopped where they were
    Interrupted, ///< by RunOptions::stopAfter
    Failed,      ///< see Outcome::error
};

struct Outcome {
    std::vector<Event> events;
    std::vector<BallChange> changes;
    std::vector<BallPair> pairs;
    std::vector<BallState> finalStates; ///< one for each ball
    std::size_t eventCount = 0;         ///< recorded or not
    double duration = 0;
    End end = End::Rest;
    std::string error; ///< names the model at fault
    std::vector<CushionTouch> touches = {};
    std::vector<std::string> flags = {};

    [[nodiscard]] std::span<const BallChange> changesOf(const Event &event) const
    {
        return std::span(changes).subspan(event.firstChange, event.changeCount);
    }

    /// The balls of a cluster, a strike or a cushion's event that pressed on each other, in the order they met.
    [[nodiscard]] std::span<const BallPair> pairsOf(const Event &event) const
    {
        return std::span(pairs).subspan(event.firstPair, event.pairCount);
    }

    [[nodiscard]] std::span<const CushionTouch> touchesOf(const Event &event) const
    {
        return std::span(touches).subspan(event.firstTouch, event.touchCount);
    }

    /// What the models passed to flagEvent(), each once.
    [[nodiscard]] std::span<const std::string> flagsOf(const Event &event) const
    {
        return std::span(flags).subspan(event.firstFlag, event.flagCount);
    }

    [[nodiscard]] bool hasFlag(const Event &event, std::string_view name) const
    {
        return std::ranges::count(flagsOf(event), name) > 0;
    }

    bool operator==(const Outcome &) const = default;
};

struct RunOptions {
    bool recordEvents = true;
    /// A last resort. Zero stands for 100,000 and 200 more for each ball.
    std::size_t eventLimit = 0;
    /// Sees each event, recorded or not, and ends the run by returning true.
    std::function<bool(const Event &, const Outcome &)> stopAfter = {};
};

class Engine;

// The name changes whenever a struct that a program hands over grows, so that an older binary fails to load.
inline namespace layout3 {

/// A workspace: keep one for each thread, and after the first few shots it allocates nothing.
/// One build on one machine gives the same bits for the same shot, whatever was run before.
class BAIZE_EXPORT Simulator {
public:
    Simulator();
    Simulator(Simulator &&other) noexcept;
    Simulator &operator=(Simulator &&other) noexcept;
    ~Simulator();

    /// The result is valid until the next run.
    const Outcome &run(const Shot &shot, const Resolver &resolver, const RunOptions &options = {});

private:
    std::unique_ptr<Engine> m_engine;
};

} // namespace layout3
} // namespace baize
