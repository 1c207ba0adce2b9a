#include "selfplay.h"

#include "computer.h"
#include "match/referee.h"

#include <chrono>

namespace baize {

Result<RackReport> playRack(const MatchSetup &setup, std::size_t breaker, std::shared_ptr<const Physics> physics)
{
    constexpr int mostShots = 3000;

    Snapshot now = firstSnapshot(MatchHistory::from(setup, startMatch(setup, breaker)), std::move(physics));
    return attempt([&] {
        RackReport report;
        bool isUnbroken = true;
        while (now.computerUp() && report.shots < mostShots) {
            const bool isLag = now.rack().isLag;
            const std::size_t player = now.rack().turn;
            const auto start = std::chrono::steady_clock::now();
            const Decision decision = valueOf(decide(now, *now.computerUp(), false));
            report.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            now = valueOf(apply(now, Seat::of(player), decision.action, now.time));
            if (!decision.plan || isLag)
                continue;
            isUnbroken = isUnbroken && now.standing().verdict.isSuccessFor(player);
            if (report.shots++ == 0) {
                report.breaker = player;
                report.breakPotted = isUnbroken;
            }
        }
        report.winner = now.rack().winner;
        report.breakAndRun = isUnbroken && report.winner.has_value();
        report.history = now.history;
        return report;
    });
}

} // namespace baize
