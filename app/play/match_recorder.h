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

    /// Returns the match to play on from. The recorder holds its steps.
    [[nodiscard]] const MatchHistory &opening() const { return m_opening; }

    /// Records the opening, or a history that has gone on from it. Whatever cannot be written is tried again on the
    /// next call.
    [[nodiscard]] Result<void> record(const MatchHistory &history);

    /// Records a history that is held wholly in memory elsewhere, as a client's copy of an online match is. Its heading
    /// may change as it goes.
    [[nodiscard]] Result<void> mirror(const MatchHistory &history);

    /// Returns a hidden file that a program must remove if it ends without destroying the recorder. The path is empty
    /// if there is no such file.
    [[nodiscard]] std::string sparePath() const { return m_file ? m_file->sparePath().native() : std::string(); }

private:
    class Steps;

    [[nodiscard]] Result<void> write(const MatchHistory &history, std::size_t unchanged);

    std::shared_ptr<Steps> m_steps;
    MatchHistory m_opening;
    std::optional<GrowingFile> m_file;
    std::vector<std::size_t> m_ends; ///< the byte at which each step ends, if the file has it up to date
    std::optional<MatchHistory> m_mirrored;
};

} // namespace baize
