#pragma once

#include "core/error.h"
#include "match/history.h"

#include <atomic>

namespace baize {

/// What one player did in a match. The lag counts for nothing.
struct PlayerFigures {
    int shots = 0;
    int pots = 0;     ///< balls potted on shots that scored or kept the table; with no pockets, points
    int safeties = 0; ///< fair shots, which the coach reads as safeties, that left the opponent no score
    int fouls = 0;
    int innings = 0;
    int longestRun = 0; ///< the most pots in one visit
    int highBreak = 0;  ///< the most points in one visit
    int runOuts = 0;    ///< racks won in the visit that broke them

    bool operator==(const PlayerFigures &) const = default;
};

struct LogEntry {
    std::size_t step;
    std::size_t number; ///< the shot's number; zero for a choice, a concession or the clock running out
    std::size_t player;
    int rack; ///< from 1
    Ruling ruling;
    bool isFoul;
};

struct MatchReport {
    std::array<PlayerFigures, 2> players;
    std::vector<LogEntry> log;
    std::optional<std::size_t> bestShot; ///< the log's index of the hardest shot that scored, breaks aside
};

/// Reports on the match up to and including step `last`. It reads every one of those steps.
[[nodiscard]] Result<MatchReport> reportOn(const MatchHistory &history, std::size_t last,
                                           const std::atomic<bool> &isCancelled);

} // namespace baize
