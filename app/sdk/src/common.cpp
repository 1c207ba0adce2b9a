#include "files/formats/profile_file.h"
#include "inside.h"
#include "text/messages.h"

#include <QScopeGuard>
#include <QThread>

#include <future>

namespace baize::sdk {
namespace {

Error::Kind kindOf(baize::Error::Code code)
{
    using enum baize::Error::Code;
    switch (code) {
    case Cancelled:
        return Error::Kind::Stopped;
    case BadInput:
    case TooNew:
    case BadPlugin:
    case BadPhysics:
        return Error::Kind::BadInput;
    case ModelFailed:
        return Error::Kind::ModelFailed;
    case CannotWrite:
        return Error::Kind::CannotWrite;
    case Unexpected:
        return Error::Kind::Other;
    default:
        return Error::Kind::Refused;
    }
}

template <class Range, class NameOf> std::vector<std::string> namesOf(const Range &items, const NameOf &nameOf)
{
    std::vector<std::string> names;
    for (const auto &item : items)
        names.emplace_back(std::invoke(nameOf, item));
    return names;
}

} // namespace

Error::Error(Kind kind, const std::string &message)
    : std::runtime_error(message)
    , m_kind(kind)
{
}

void rethrowAsError(const std::filesystem::path &file)
{
    try {
        throw;
    } catch (const Error &) {
        throw;
    } catch (const std::bad_alloc &) {
        throw;
    } catch (const std::exception &) {
        const baize::Error error = errorFrom(std::current_exception());
        throw Error(kindOf(error.code),
                    inWords(file.empty() || !error.place.empty() ? error : error.in(FilePath(file.native()).shown())));
    }
}

std::string_view version()
{
    return BAIZE_VERSION;
}

std::vector<std::string> presets()
{
    return namesOf(physicsPresetNames(), std::identity());
}

std::vector<std::string> tables()
{
    return namesOf(tablePresets(), &TablePreset::name);
}

std::vector<std::string> games()
{
    return namesOf(allGames(), [](const Game *game) { return game->info().id; });
}

std::vector<std::string> levels()
{
    return namesOf(levelNames, std::identity());
}

std::vector<std::string> idsOf(const Layout &layout)
{
    return namesOf(layout.labels, &BallLabel::id);
}

std::vector<std::string> allInWords(std::span<const Message> messages)
{
    return namesOf(messages, [](const Message &message) { return inWords(message); });
}

Json tableJson(std::string_view table)
{
    return table.find('{') == std::string_view::npos ? Json(table) : parseText(std::string(table));
}

Level levelNamed(const char *name, std::string_view level)
{
    return static_cast<Level>(Node(Json(level), name).oneOf(levelNames));
}

std::size_t readIndex(const char *name, std::size_t index, std::size_t count)
{
    if (index >= count)
        Node(Json(index), name).refuse(PHRASE("Files", "less than {0}").with(count));
    return index;
}

int threadsFor(const Control &control)
{
    constexpr int mostThreads = 1024;
    return control.threads == 0 ? QThread::idealThreadCount()
                                : Node(Json(control.threads), "threads").integer(1, mostThreads);
}

void runWatched(int threads, const Control &control, const std::function<void(const std::atomic<bool> &)> &work)
{
    std::atomic<bool> isStopped = false;
    std::vector<std::future<void>> runs;
    const auto stopFirst = qScopeGuard([&] { isStopped = true; }); // since each of `runs` waits as it is destroyed
    for (int thread = 0; thread < threads; ++thread) {
        runs.push_back(std::async(std::launch::async, [&] {
            auto stopOthers = qScopeGuard([&] { isStopped = true; });
            work(isStopped);
            stopOthers.dismiss();
        }));
    }
    for (std::future<void> &run : runs) {
        while (run.wait_for(askEvery) != std::future_status::ready) {
            if (control.shouldStop && control.shouldStop())
                throw Failure({baize::Error::Code::Cancelled});
        }
        run.get();
    }
}

} // namespace baize::sdk
