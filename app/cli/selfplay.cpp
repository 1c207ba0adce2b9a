#include "ai/selfplay.h"
#include "files/node.h"
#include "progress.h"
#include "workshop.h"

#include <QtConcurrentMap>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {

int selfplay(const Options &options)
{
    Workshop workshop(options);
    const Game &game = *findGame(options.game);
    const auto tables = tablePresets();
    const auto largest = std::ranges::find(tables.rbegin(), tables.rend(), game.info().table, &TablePreset::kind);
    MatchSetup setup{&game, &*largest, {{"A", "B"}, game.info().usualRace}};
    for (std::size_t player = 0; player < 2; ++player)
        setup.computers.at(player) = static_cast<Level>(Node(Json(options.levels.at(player))).oneOf(levelNames));

    std::vector<ai::RackReport> reports(options.racks);
    Progress progress("racks");
    std::atomic<std::size_t> played = 0;
    QtConcurrent::blockingMap(workshop.pool(), reports, [&](ai::RackReport &report) {
        const auto index = static_cast<std::size_t>(&report - reports.data());
        MatchSetup own = setup;
        own.seed = (options.seed << 20U) + index;
        report = ai::playRack(own, index % 2, workshop.physics(setup.table->kind).resolver);
        const std::size_t count = ++played;
        progress.show(count, static_cast<double>(count) / static_cast<double>(reports.size()));
    });
    progress.clear();

    const auto count = [&](auto member, const auto &value) {
        return std::ranges::count_if(reports, [&](const ai::RackReport &report) { return report.*member == value; });
    };
    double seconds = 0;
    double shots = 0;
    for (const ai::RackReport &report : reports) {
        seconds += report.seconds;
        shots += report.shots;
    }
    using Report = ai::RackReport;
    fmt::print("{}\n",
               toLine({{"racks", reports.size()},
                       {"wins", {count(&Report::winner, std::size_t{0}), count(&Report::winner, std::size_t{1})}},
                       {"unfinished", count(&Report::winner, std::nullopt)},
                       {"break_and_runs", count(&Report::breakAndRun, true)},
                       {"breaks_that_potted", count(&Report::breakPotted, true)},
                       {"shots_per_rack", shots / static_cast<double>(reports.size())},
                       {"seconds_per_move", seconds / shots}}));
    return done;
}

} // namespace baize::cli
