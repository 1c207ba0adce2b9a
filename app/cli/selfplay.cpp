#include "play/selfplay.h"
#include "context.h"
#include "files/node.h"
#include "progress.h"

#include <QtConcurrentMap>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {

int selfplay(const Options &options)
{
    CommandContext context(options);
    const Game &game = *findGame(options.game);
    MatchSetup setup{&game, tablesFor(game).front(), {"A", "B"}, game.info().usualRace};
    setup.pocketSize = choosePocketSize(options, *setup.table);
    for (std::size_t player = 0; player < 2; ++player)
        setup.computers.at(player) = static_cast<Level>(Node(Json(options.levels.at(player))).oneOf(levelNames));

    std::vector<RackReport> reports(options.racks);
    Progress progress("racks");
    std::atomic<std::size_t> played = 0;
    std::optional<Error> failure;
    std::atomic<bool> hasFailed = false;
    QtConcurrent::blockingMap(context.pool(), reports, [&](RackReport &report) {
        if (hasFailed)
            return;
        const auto index = static_cast<std::size_t>(&report - reports.data());
        MatchSetup own = setup;
        own.seed = (options.seed << 20U) + index;
        const auto result = playRack(own, index % 2, context.physics(setup.table->kind));
        if (result)
            report = *result;
        else if (!hasFailed.exchange(true))
            failure = result.error();
        const std::size_t count = ++played;
        progress.show(count, static_cast<double>(count) / static_cast<double>(reports.size()));
    });
    progress.clear();
    if (failure)
        return complain(*failure);

    const auto count = [&](auto member, const auto &value) {
        return std::ranges::count_if(reports, [&](const RackReport &report) { return report.*member == value; });
    };
    double seconds = 0;
    double shots = 0;
    for (const RackReport &report : reports) {
        seconds += report.seconds;
        shots += report.shots;
    }

    printOut("{}\n",
             toLine({{"racks", reports.size()},
                     {"wins", {count(&RackReport::winner, std::size_t{0}), count(&RackReport::winner, std::size_t{1})}},
                     {"unfinished", count(&RackReport::winner, std::nullopt)},
                     {"break_and_runs", count(&RackReport::breakAndRun, true)},
                     {"breaks_that_potted", count(&RackReport::breakPotted, true)},
                     {"shots_per_rack", shots / static_cast<double>(reports.size())},
                     {"seconds_per_move", seconds / shots}}));
    return done;
}

} // namespace baize::cli
