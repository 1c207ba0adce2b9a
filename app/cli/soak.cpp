#include "checks/audit.h"
#include "checks/random_shots.h"
#include "context.h"
#include "progress.h"
#include "setup/trial_shots.h"

#include <QtConcurrentMap>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

/// Each block of shots has its own seed, so the result is the same on any number of threads.
constexpr std::size_t blockSize = 250;

struct Block {
    std::uint64_t seed = 0;
    std::size_t shots = 0;
    std::size_t events = 0;
    std::size_t mostEvents = 0;
    std::size_t atLimit = 0;
    std::size_t unlawful = 0;
};

void soakBlock(Block &block, const CommandContext &context)
{
    Random random(block.seed);
    for (std::size_t count = 0; count < block.shots; ++count) {
        const Shot shot = randomShot(random);
        const Physics &physics = *context.physics(
            std::ranges::find(tablePresets(), shot.table.geometry().length, &TablePreset::length)->kind);
        const Outcome &outcome = simulator().run(shot, physics.resolver);
        block.events += outcome.eventCount;
        block.mostEvents = std::max(block.mostEvents, outcome.eventCount);
        if (const auto breach = audit(shot, physics.profile, outcome)) {
            ++(breach->law == Law::Termination ? block.atLimit : block.unlawful);
            complain(
                fmt::format("{}: {}\n{}", nameOf(breach->law), breach->detail, toRunnableLine(shot, physics.profile)));
        }
    }
}

} // namespace

int soak(const Options &options)
{
    CommandContext context(options);
    std::vector<Block> blocks;
    for (std::size_t first = 0; first < options.shots; first += blockSize)
        blocks.push_back({(options.seed << 32U) + blocks.size(), std::min(blockSize, options.shots - first)});
    Progress progress("shots");
    std::atomic<std::size_t> played = 0;
    QtConcurrent::blockingMap(context.pool(), blocks, [&](Block &block) {
        soakBlock(block, context);
        const std::size_t count = played += block.shots;
        progress.show(count, static_cast<double>(count) / static_cast<double>(options.shots));
    });
    progress.clear();

    Block all;
    for (const Block &block : blocks) {
        all.events += block.events;
        all.mostEvents = std::max(all.mostEvents, block.mostEvents);
        all.atLimit += block.atLimit;
        all.unlawful += block.unlawful;
    }
    printOut("{}\n", toLine({{"shots", options.shots},
                             {"events_per_shot", static_cast<double>(all.events) / static_cast<double>(options.shots)},
                             {"most_events", all.mostEvents},
                             {"event_limit", all.atLimit},
                             {"unlawful", all.unlawful}}));
    return all.atLimit + all.unlawful == 0 ? done : badInput;
}

} // namespace baize::cli
