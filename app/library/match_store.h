#pragma once

#include "library_file.h"
#include "match/history.h"

#include <QDateTime>

namespace baize {

/// What is known of a match without reading its steps.
struct MatchSummary {
    QString id;
    Result<MatchSetup> setup;
    std::size_t size = 1;
    std::size_t cursor = 0;
    std::size_t shotCount = 0;
    std::array<int, 2> scores{};
    bool isOver = false;
    QDateTime playedAt = {};
    Rated rated = Rated::No;

    [[nodiscard]] bool isAtStake() const { return rated != Rated::No && !isOver; }

    [[nodiscard]] static MatchSummary of(const QString &id, const MatchHistory &history, const QDateTime &playedAt);
};

/// How a rated match ended. It outlives the match, if that is deleted.
struct KeptResult {
    QString match;
    RatedResult result;
};

/// Where a match was played. Only one that was played wholly here moves the player's rating.
enum class Origin : std::uint8_t { Here, Imported };

/// The player's matches in their LibraryFile, with a row for each match and one for each step. It throws as that does.
class MatchStore {
public:
    /// Steps by their indices.
    using Rows = std::vector<std::pair<std::size_t, StepPtr>>;

    MatchStore(const QString &folder, Reporter report);

    /// Hands them over, the latest first, until `take` returns false.
    void eachMatch(const std::function<bool(const MatchSummary &)> &take) const;

    /// The step; or if that is damaged, the position of the last good one before it, with a report.
    [[nodiscard]] MatchStep step(const QString &id, const MatchSetup &setup, std::size_t index) const;

    /// These steps, the match as it now stands, and its result if it has one that counts: all or none.
    void write(const QString &id, const MatchHistory &history, const Rows &rows, const QDateTime &playedAt,
               Origin origin) const;
    /// Steps beyond the end of a match, which count once write() follows them, unless abandon() takes them back.
    void writeAhead(const QString &id, const MatchSetup &setup, const Rows &rows) const;
    void abandon(const QString &id, std::size_t firstIndex) const;

    [[nodiscard]] Origin originOf(const QString &id) const;

    /// The physics that the match is to be played on under. It is empty if none was saved, or that cannot be read.
    [[nodiscard]] std::optional<Profile> physicsOf(const QString &id, const MatchSetup &setup) const;
    /// The earliest first.
    [[nodiscard]] std::vector<KeptResult> results() const;

    /// Records the loss that giving up this rated match costs.
    void forfeit(const QString &id, const MatchHistory &history) const;

    void remove(const QString &id) const;
    /// Whether it has the match, or had it until it was removed.
    [[nodiscard]] bool knows(const QString &id) const;

private:
    /// The ids in a table that only marks matches.
    [[nodiscard]] std::set<QString> matchesIn(const QString &table) const;

    LibraryFile m_file;
    Reporter m_report;
};

} // namespace baize
