#include "match_store.h"

#include "files/formats/match_file.h"
#include "files/io/storage.h"
#include "text/messages.h"

#include <nlohmann/json.hpp>

namespace baize {
namespace {

QVariant toSql(std::size_t count)
{
    return static_cast<qint64>(count);
}

/// Done before the file is locked, since it takes longer than the writing.
QList<QVariantList> packed(const QString &id, const MatchSetup &setup, const MatchStore::Rows &rows)
{
    QList<QVariantList> all;
    for (const auto &[index, step] : rows) {
        const QByteArray body = qCompress(QByteArray::fromStdString(toLine(stepToJson(*step, setup.names))));
        all.append(QVariantList{id, toSql(index), toSql(step->shotCount), body});
    }
    return all;
}

void insertSteps(const Database &database, const QList<QVariantList> &rows)
{
    for (const QVariantList &row : rows)
        database.run("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?)", row);
}

/// A match has at most one result, so a second is ignored.
void insertResult(const Database &database, const QString &id, const Game &game, const RatedResult &result,
                  const QDateTime &playedAt)
{
    const auto text = [](std::string_view name) { return QString::fromUtf8(name); };
    database.run("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?)",
                 {id, playedAt.toMSecsSinceEpoch(), text(game.info().id),
                  text(levelNames.at(static_cast<std::size_t>(result.opponent))), result.won, result.lost});
}

MatchSummary summaryIn(const QVariantList &row)
{
    const std::size_t size = row[2].toUInt();
    std::size_t cursor = 0;
    const auto setup = attempt([&] {
        const Json heading = parseText(row[1].toString().toStdString());
        cursor = readCursor(Node(heading), size);
        return readSetup(Node(heading));
    });
    return {row[0].toString(),
            setup,
            size,
            cursor,
            row[3].toUInt(),
            {row[4].toInt(), row[5].toInt()},
            row[6].toBool(),
            QDateTime::fromMSecsSinceEpoch(row[7].toLongLong())};
}

} // namespace

MatchSummary MatchSummary::of(const QString &id, const MatchHistory &history, const QDateTime &playedAt)
{
    const Standing &standing = history.standing();
    return {id,
            history.setup,
            history.size(),
            history.cursor(),
            history.step().shotCount,
            standing.scores(history.setup.game->info().scoring),
            standing.isOver(),
            playedAt,
            history.rated};
}

MatchStore::MatchStore(const QString &folder, Reporter report)
    : m_file(folder, report)
    , m_report(std::move(report))
{
}

std::set<QString> MatchStore::matchesIn(const QString &table) const
{
    std::set<QString> ids;
    m_file.reading(table, [&](const Database &database) {
        database.each("SELECT match FROM " + table, {}, [&](const QVariantList &row) {
            ids.insert(row[0].toString());
            return true;
        });
    });
    return ids;
}

void MatchStore::eachMatch(const std::function<bool(const MatchSummary &)> &take) const
{
    const std::set<QString> imported = matchesIn("imports");
    const std::set<QString> staked = matchesIn("stakes");
    const auto takeRow = [&](const QVariantList &row) {
        MatchSummary match = summaryIn(row);
        if (match.setup && canBeRated(*match.setup) && !imported.contains(match.id))
            match.rated = staked.contains(match.id) ? Rated::EvenIfAbandoned : Rated::IfFinished;
        return take(match);
    };
    m_file.reading("matches", [&](const Database &database) {
        // Sorting reads every row before it gives the first, so damage never shows once some have been handed over.
        database.each("SELECT * FROM matches ORDER BY played_at DESC", {}, takeRow);
    });
}

MatchStep MatchStore::step(const QString &id, const MatchSetup &setup, std::size_t index) const
{
    MatchStep step{startMatch(setup)};
    std::optional<std::size_t> found;
    const auto unpack = [&](const QVariantList &row) {
        const auto read = attempt(
            [&] { return readStep(Node(parseText(qUncompress(row[2].toByteArray()).toStdString())), setup); });
        if (read) {
            step = *read;
            step.shotCount = row[1].toUInt();
            found = row[0].toUInt();
        }
        return !read;
    };
    m_file.reading("matches", [&](const Database &database) {
        database.each("SELECT number, shots, body FROM steps WHERE match = ? AND number <= ? ORDER BY number DESC",
                      {id, toSql(index)}, unpack);
    });
    if (found == index)
        return step;
    m_report(PHRASE("Saves", "Part of this match is damaged. Where a shot is missing, the table is shown as it was "
                             "before it."));
    return {.standing = step.standing, .shotCount = step.shotCount};
}

void MatchStore::write(const QString &id, const MatchHistory &history, const Rows &rows, const QDateTime &playedAt,
                       Origin origin) const
{
    const MatchSummary summary = MatchSummary::of(id, history, playedAt);
    const QList<QVariantList> steps = packed(id, history.setup, rows);
    Json heading = headingToJson(history);
    heading.erase("id"); // it has a column
    m_file.writing([&](const Database &database) {
        insertSteps(database, steps);
        database.run("DELETE FROM steps WHERE match = ? AND number >= ?", {id, toSql(summary.size)});
        database.run("INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, QString::fromStdString(toLine(heading)), toSql(summary.size), toSql(summary.shotCount),
                      summary.scores[0], summary.scores[1], summary.isOver, playedAt.toMSecsSinceEpoch()});
        if (origin == Origin::Here) {
            if (history.rated == Rated::EvenIfAbandoned)
                database.run("INSERT OR IGNORE INTO stakes VALUES (?)", {id});
            if (const auto result = ratedResultOf(history.setup, history.standing()))
                insertResult(database, id, *history.setup.game, *result, playedAt);
        } else {
            database.run("INSERT OR IGNORE INTO imports VALUES (?)", {id});
            database.run("DELETE FROM removed WHERE id = ?", {id});
        }
    });
}

void MatchStore::writeAhead(const QString &id, const MatchSetup &setup, const Rows &rows) const
{
    const QList<QVariantList> steps = packed(id, setup, rows);
    m_file.writing([&](const Database &database) { insertSteps(database, steps); });
}

void MatchStore::abandon(const QString &id, std::size_t firstIndex) const
{
    m_file.writing([&](const Database &database) {
        database.run("DELETE FROM steps WHERE match = ? AND number >= ?", {id, toSql(firstIndex)});
    });
}

Origin MatchStore::originOf(const QString &id) const
{
    Origin origin = Origin::Here;
    m_file.reading("imports", [&](const Database &database) {
        if (database.value("SELECT 1 FROM imports WHERE match = ?", {id}).isValid())
            origin = Origin::Imported;
    });
    return origin;
}

std::optional<Profile> MatchStore::physicsOf(const QString &id, const MatchSetup &setup) const
{
    QString heading;
    m_file.reading("matches", [&](const Database &database) {
        heading = database.value("SELECT heading FROM matches WHERE id = ?", {id}).toString();
    });
    const auto physics = attempt([&] { return readOwnPhysics(Node(parseText(heading.toStdString())), setup); });
    return physics.value_or(std::nullopt);
}

std::vector<KeptResult> MatchStore::results() const
{
    std::vector<KeptResult> all;
    const auto take = [&](const QVariantList &row) {
        // A later Baize may have levels that this one cannot rate.
        const auto *const level = std::ranges::find(levelNames, row[1].toString().toStdString());
        if (level != levelNames.end())
            all.push_back(
                {row[0].toString(), {static_cast<Level>(level - levelNames.begin()), row[2].toInt(), row[3].toInt()}});
        return true;
    };
    m_file.reading("results", [&](const Database &database) {
        database.each("SELECT match, opponent, won, lost FROM results ORDER BY played_at, rowid", {}, take);
    });
    return all;
}

void MatchStore::forfeit(const QString &id, const MatchHistory &history) const
{
    m_file.writing([&](const Database &database) {
        insertResult(database, id, *history.setup.game, resultIfAbandoned(history.setup, history.standing()),
                     QDateTime::currentDateTimeUtc());
    });
}

void MatchStore::remove(const QString &id) const
{
    m_file.writing([&](const Database &database) {
        database.run("INSERT OR IGNORE INTO removed VALUES (?)", {id});
        database.run("DELETE FROM matches WHERE id = ?", {id});
        for (const char *table : {"steps", "reviews", "mistakes", "stakes"})
            database.run(QStringLiteral("DELETE FROM %1 WHERE match = ?").arg(table), {id});
    });
}

bool MatchStore::knows(const QString &id) const
{
    bool isKnown = false;
    m_file.reading("matches", [&](const Database &database) {
        isKnown
            = database.value("SELECT 1 FROM matches WHERE id = ? UNION SELECT 1 FROM removed WHERE id = ?", {id, id})
                  .isValid();
    });
    return isKnown;
}

} // namespace baize
