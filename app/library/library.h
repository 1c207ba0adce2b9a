#pragma once

#include "files/io/file_path.h"
#include "jobs/worker.h"
#include "match_store.h"

#include <atomic>
#include <mutex>

namespace baize {

class KeptMatch;

/// Every match that the player has played. A match is open in one window at a time: the one that holds a history
/// from open(), keep() or adopt().
class Library {
public:
    Library(const QString &folder, Reporter report);
    /// Tries once more to write whatever it could not.
    ~Library();
    Library(const Library &) = delete;
    Library &operator=(const Library &) = delete;

    /// Lists every match, with the latest first.
    [[nodiscard]] std::vector<MatchSummary> matches() const;
    /// Finds the latest match that could be played on here and now, other than `besides`.
    [[nodiscard]] std::optional<MatchSummary> unfinished(const QString &besides = {}) const;
    /// The unfinished rated match that would count as lost if it were given up. The player may have only one.
    [[nodiscard]] std::optional<MatchSummary> openRatedMatch() const;

    /// Lists the result of every rated match that was finished or given up here, with the earliest first.
    [[nodiscard]] std::vector<KeptResult> results() const;
    [[nodiscard]] bool isOpenElsewhere(const QString &id) const;

    [[nodiscard]] Result<MatchHistory> open(const QString &id);
    /// Readies a match that is to be played here for save(), which is what first lists it.
    [[nodiscard]] MatchHistory keep(MatchHistory history);
    /// Readies a match from a file, which is all in memory, for save(). If the library has that match already, this
    /// gives the library's own, with any further steps that the file has.
    [[nodiscard]] Result<MatchHistory> adopt(MatchHistory history);
    /// Lists a match that has never been saved, and leaves any other as it is.
    void list(const MatchHistory &history);
    /// Returns the match's id, which is empty for a history that is not the library's.
    [[nodiscard]] static QString idOf(const MatchHistory &history);
    /// Whether the match is the library's, and none of it came from a file.
    [[nodiscard]] static bool wasPlayedHere(const MatchHistory &history);

    /// Writes what is new in a match, on another thread. What cannot be written is reported, stays in the library for
    /// as long as that lasts, and is tried again with each save.
    void save(const MatchHistory &history);
    void waitForWrites() { m_writer.wait(); }

    /// Whether the last attempt to write this match failed, so that it will be lost when the game ends.
    [[nodiscard]] bool isUnwritten(const QString &id);

    /// Records the loss that giving up this match costs, if it costs one.
    [[nodiscard]] Result<void> forfeit(const MatchHistory &history);

    /// Deletes a match. A rated one that is unfinished is forfeited first.
    [[nodiscard]] Result<void> remove(const QString &id);

    // takeIn() and takeInOldSaves() are slow on long files, so any thread may call them.

    /// Copies in whatever of a match file the library lacks, and returns the match's id.
    [[nodiscard]] Result<QString> takeIn(const FilePath &path, const std::atomic<bool> &isCancelled);
    /// Copies in, once, each match that the first release saved as a file. Returns how many were new.
    int takeInOldSaves(const std::atomic<bool> &isCancelled);

private:
    struct Unsaved {
        MatchHistory history;
        QDateTime playedAt;
    };

    /// Where a match from a file belongs.
    struct Shelf {
        QString id;
        std::size_t size; ///< of the library's copy, whose steps are the file's as far as both go; zero for none
    };

    [[nodiscard]] Shelf shelfFor(const MatchHistory &history) const;
    [[nodiscard]] bool agreesWith(const MatchSummary &match, const MatchHistory &history) const;
    void eachMatch(const std::function<bool(const MatchSummary &)> &take) const;
    [[nodiscard]] QString lockPath(const QString &id) const;
    [[nodiscard]] Result<std::shared_ptr<KeptMatch>> claim(const QString &id, const MatchSetup &setup);
    void copyIn(const Shelf &shelf, const MatchHistory &history, const QDateTime &playedAt,
                const std::atomic<bool> &isCancelled);
    void writeUnsaved();
    /// Reports a problem unless it was the last to be reported, since the same thing fails again with every shot.
    void complain(const Message &problem) const;

    QString m_folder;
    Reporter m_report;
    MatchStore m_store;
    mutable std::mutex m_mutex; ///< for the next three
    mutable std::string m_lastComplaint;
    std::map<QString, std::weak_ptr<KeptMatch>> m_open;
    std::map<QString, std::shared_ptr<const Unsaved>> m_unsaved;
    Worker m_writer;
};

} // namespace baize
