#include "context.h"

#include <QtConcurrentMap>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <chrono>

namespace baize::cli {

int bench(const Options &options)
{
    Input input(options.file);
    CommandContext context(options, 1);
    std::vector<std::pair<Shot, std::shared_ptr<const Physics>>> shots;
    while (const auto item = input.next()) {
        const auto job = attempt([&] { return context.prepareToRun(parse(item->document)); });
        if (!job)
            return complain(fmt::format("{}: {}", item->place, inWords(job.error())));
        showRemarks(item->place, job->remarks);
        shots.emplace_back(job->file.shot(), job->physics);
    }
    if (shots.empty())
        return complain(input.name() + " holds no shot");

    struct Share {
        std::size_t events = 0;
        std::string error;
    };
    const std::size_t total = shots.size() * static_cast<std::size_t>(options.repeat);
    std::vector<Share> shares(static_cast<std::size_t>(context.pool()->maxThreadCount()));
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Share &share) {
        std::size_t events = 0;
        for (std::size_t index = next++; index < total; index = next++) {
            const auto &[shot, physics] = shots[index % shots.size()];
            const Outcome &outcome = simulator().run(shot, physics->resolver);
            events += outcome.eventCount;
            if (outcome.end == End::Failed)
                share.error = outcome.error;
        }
        share.events = events;
    };
    const auto start = std::chrono::steady_clock::now();
    QtConcurrent::blockingMap(context.pool(), shares, work);
    const std::chrono::duration<double, std::micro> elapsed = std::chrono::steady_clock::now() - start;

    std::size_t events = 0;
    for (const Share &share : shares) {
        if (!share.error.empty())
            return complain(fmt::format("{}: {}", input.name(), share.error));
        events += share.events;
    }
    const auto count = static_cast<double>(total);
    printOut("{}\n", toLine({{"shots", total},
                             {"events_per_shot", static_cast<double>(events) / count},
                             {"microseconds_per_shot", elapsed.count() / count}}));
    return done;
}

} // namespace baize::cli
