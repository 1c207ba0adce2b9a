#pragma once

#include "files/io/growing_file.h"
#include "match/history.h"

namespace baize {

/// Holds the steps of a match that is played over the pipe, and keeps its file up to date. An action costs the same
/// however long the match is.
class MatchRecorder {
public:
    /// With an empty `path` it writes no file.
    MatchRecorder(MatchHistory opening, const std::string &path);

    /// The match to play on from, whose steps this holds.
    [[nodiscard]] const MatchHistory &opening() const { return m_opening; }

    /// Takes the opening, or a history that has gone on from it. What it cannot write is tried again with the next.
    [[nodiscard]] Result<void> record(const MatchHistory &history);

    /// A hidden file for a program to remove if it ends without destroying this; or empty.
    [[nodiscard]] std::string sparePath() const { return m_file ? m_file->sparePath().native() : std::string(); }

private:
    class Steps;

    std::shared_ptr<Steps> m_steps;
    MatchHistory m_opening;
    std::optional<GrowingFile> m_file;
    std::vector<std::size_t> m_ends; ///< in bytes, of each step that the file has as the match does
};

} // namespace baize
