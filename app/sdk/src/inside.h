#pragma once

#include "core/node.h"
#include "files/io/storage.h"
#include "match/referee.h"
#include "setup/shot_preparer.h"
#include "table/contacts.h"

#include <baize/sdk.h>

#include <nlohmann/json.hpp>

#include <atomic>
#include <chrono>

// What the handles hold, and what their functions share. Here Shot, Replay, Physics and Error are the SDK's.
namespace baize::sdk {

struct Inside {
    template <class Type, class Data> [[nodiscard]] static Type make(std::shared_ptr<Data> data)
    {
        return Type(std::shared_ptr<const Data>(std::move(data)));
    }

    template <class Data> [[nodiscard]] static const Data &of(const Handle<Data> &handle) { return handle.data(); }
};

template <class Data> [[nodiscard]] const Data &dataOf(const Handle<Data> &handle)
{
    return Inside::of(handle);
}

struct PhysicsData {
    PhysicsData(Json source, std::optional<ChosenPhysics> chosen);

    Json document;
    ShotPreparer preparer;
};

struct ShotData {
    ShotPreparer::Job job;
    baize::Shot shot;

    [[nodiscard]] const Layout &layout() const { return job.file.layout; }
};

struct MatchData {
    Physics physics;
    SnapshotPtr snapshot;
    Json state;

    [[nodiscard]] const MatchHistory &history() const { return snapshot->history; }
};

struct ReviewData {
    Json document;
};

[[nodiscard]] const std::shared_ptr<const Catalog> &catalog();
[[nodiscard]] Shot shotOf(ShotPreparer::Job job);
[[nodiscard]] Replay replayOf(PlayedShot played);
[[nodiscard]] std::vector<std::string> idsOf(const Layout &layout);
[[nodiscard]] std::vector<std::string> allInWords(std::span<const Message> messages);

/// The ball that a stroke would strike, which must be at rest. With no id, that is the cue ball.
[[nodiscard]] std::size_t strikerOf(const ShotSetup &shot, std::string_view id = {});

[[nodiscard]] std::size_t cueBallOf(const ShotSetup &shot);

/// Marks the cue ball of a shot with no stroke. Where the ball's id does not tell, as for three-cushion's yellow, a
/// stroke of no speed does.
void markCueBall(ShotSetup &shot, std::size_t ball);

/// From a preset's name, or from the text of an object.
[[nodiscard]] Json tableJson(std::string_view table);

/// If the options name no table, it is that of the position, if there is one.
[[nodiscard]] MatchSetup setupFor(const MatchOptions &options, const Position *position = nullptr);
[[nodiscard]] const Layout &layoutOf(const Position &position);
/// How a match stands that begins from this position. Throws an InputError if its game could not.
[[nodiscard]] Standing standingAt(const Position &position, const MatchSetup &setup);

[[nodiscard]] Match matchAt(Snapshot snapshot, const Physics &physics);
[[nodiscard]] Level levelNamed(const char *name, std::string_view level);

/// Has the referee rule on an action for whoever is up, and throws a refusal.
[[nodiscard]] Snapshot afterAction(const Snapshot &now, const Action &action, Time time,
                                   const std::atomic<bool> &isCancelled = false);

[[nodiscard]] std::size_t readIndex(const char *name, std::size_t index, std::size_t count);

[[noreturn]] void rethrowAsError(const std::filesystem::path &file);

/// The edge of the library: whatever `work` throws leaves as an Error, which names the file if there is one.
template <class Work> decltype(auto) atEdge(const Work &work, const std::filesystem::path &file = {})
{
    try {
        return work();
    } catch (...) {
        rethrowAsError(file);
    }
}

/// How often Control::shouldStop is asked.
constexpr std::chrono::milliseconds askEvery(50);

[[nodiscard]] int threadsFor(const Control &control);

/// Runs `work` on each of so many new threads, while this one minds the control. Throws a Failure if it is stopped.
/// No thread outlives the call, so a process may fork afterwards.
void runWatched(int threads, const Control &control,
                const std::function<void(const std::atomic<bool> &isStopped)> &work);

} // namespace baize::sdk
