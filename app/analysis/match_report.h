#pragma once

#include "core/error.h"
#include "match/history.h"

#include <atomic>

namespace baize {

/// What one player did in a match. The lag counts for nothing.
struct PlayerFigures {
    int shots = 0;
    int pots = 0;     ///< balls potted on shots that scored or kept the table; with no pockets, points
    int safeties = 0; ///< fair shots that were declared so or went for no pocket, and that left the other no score
    int fouls = 0;
    int innings = 0;
    int longestRun = 0; ///< of those pots, in one visit
    int highBreak = 0;  ///< points, in one visit
    int runOuts = 0;    ///< racks won in the visit that broke them

    bool operator==(const PlayerFigures &) const = default;
};

struct LogEntry {
    std::size_t step;
    std::size_t number; ///< of the shot; zero for a choice, a concession or the clock running out
    std::size_t player;
    int rack; ///< from 1
    Ruling ruling;
    bool isFoul;
};

struct MatchReport {
    std::array<PlayerFigures, 2> players;
    std::vector<LogEntry> log;
    std::optional<std::size_t> bestShot; ///< in the log: the hardest that scored, breaks aside
};

/// Up to and including step `last`. It reads every one of them.
[[nodiscard]] Result<MatchReport> reportOn(const MatchHistory &history, std::size_t last,
                                           const std::atomic<bool> &isCancelled);

} // namespace baize
