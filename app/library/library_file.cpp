#include "library_file.h"

#include "files/io/storage.h"

#include <QDir>
#include <QLockFile>

namespace baize {
namespace {

constexpr int storeVersion = 1;

/// Whether it has its tables yet.
bool checkVersion(const Database &database, const QString &path)
{
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > storeVersion) {
        throw Failure(Error{Error::Code::TooNew,
                            PHRASE("Saves", "its version is {0}; expected at most {1}: a newer Baize wrote this, so it "
                                            "is left as it is")
                                .with(version, storeVersion),
                            path.toStdString()});
    }
    return version > 0;
}

/// docs/reference/formats.md describes them. A new table is no new version, since an earlier Baize can ignore it.
constexpr auto tables = std::to_array<std::pair<const char *, const char *>>({
    {"matches",
     "id TEXT PRIMARY KEY, heading TEXT NOT NULL, steps INTEGER NOT NULL, shots INTEGER NOT NULL, first_score INTEGER "
     "NOT NULL, second_score INTEGER NOT NULL, is_over INTEGER NOT NULL, played_at INTEGER NOT NULL"},
    {"steps", "match TEXT NOT NULL, number INTEGER NOT NULL, shots INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY "
              "(match, number)"},
    {"removed", "id TEXT PRIMARY KEY"},
    {"results", "match TEXT PRIMARY KEY, played_at INTEGER NOT NULL, game TEXT NOT NULL, opponent TEXT NOT NULL, won "
                "INTEGER NOT NULL, lost INTEGER NOT NULL"},
    {"reviews", "match TEXT PRIMARY KEY, mark TEXT NOT NULL, body BLOB NOT NULL"},
    {"estimates", "match TEXT PRIMARY KEY, reviewed_at INTEGER NOT NULL, rating REAL NOT NULL"},
    {"mistakes", "match TEXT NOT NULL, step INTEGER NOT NULL, is_mended INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY "
                 "KEY (match, step)"},
    {"scores", "drill TEXT NOT NULL, played_at INTEGER NOT NULL, score INTEGER NOT NULL"},
    {"pots", "played_at INTEGER NOT NULL, distance REAL NOT NULL, cut REAL NOT NULL, is_made INTEGER NOT NULL"},
    {"imports", "match TEXT PRIMARY KEY"},
    {"stakes", "match TEXT PRIMARY KEY"},
    {"drills", "drill TEXT PRIMARY KEY, most INTEGER"},
});

/// Whichever it lacks.
void makeTables(const Database &database, bool hasVersion)
{
    for (const auto &[table, columns] : tables)
        database.run(QStringLiteral("CREATE TABLE IF NOT EXISTS %1 (%2)").arg(table, columns));
    if (!hasVersion)
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(storeVersion));
}

} // namespace

LibraryFile::LibraryFile(const QString &folder, Reporter report)
    : m_path(folder + "/library.sqlite")
    , m_report(std::move(report))
{
}

void LibraryFile::reading(const QString &table, const Work &work) const
{
    if (!QFileInfo::exists(m_path))
        return;
    mendingIfNeeded([&](const Database &database) {
        if (checkVersion(database, m_path)
            && database.value("SELECT 1 FROM sqlite_master WHERE name = ?", {table}).isValid())
            work(database);
    });
}

void LibraryFile::writing(const Work &work) const
{
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    mendingIfNeeded([&](const Database &database) {
        database.run("BEGIN IMMEDIATE");
        makeTables(database, checkVersion(database, m_path));
        work(database);
        database.run("COMMIT");
    });
}

void LibraryFile::mendingIfNeeded(const Work &work) const
{
    const auto succeeds = [&] {
        try {
            work(Database(m_path));
            return true;
        } catch (const DamagedDatabase &) {
            return false;
        }
    };
    if (succeeds())
        return;
    // Another window may be mending it already.
    QLockFile turn(m_path + ".mending-lock");
    turn.lock();
    if (succeeds())
        return;
    mend();
    work(Database(m_path));
}

void LibraryFile::mend() const
{
    const QString fresh = m_path + ".mending";
    QFile::remove(fresh);
    const Database damaged(m_path);
    // Keeps other windows from saving to it meanwhile. If it is too far gone to lock, they cannot save to it either.
    std::ignore = attempt([&] { damaged.run("BEGIN IMMEDIATE"); });
    int count = 0;
    {
        const Database database(fresh);
        database.run("BEGIN");
        makeTables(database, false);
        for (const auto &[table, columns] : tables)
            damaged.salvage(table, database);
        count = database.value("SELECT count(*) FROM matches").toInt();
        database.run("COMMIT");
    }
    const QString aside = valueOf(setAside(m_path));
    // Over whatever empty file another writer has made meanwhile.
    if (std::error_code error;
        std::filesystem::rename(FilePath(fresh).native(), FilePath(m_path).native(), error), error)
        throw Failure(Error{Error::Code::CannotWrite, Message::verbatim(error.message()), m_path.toStdString()});
    m_report(PHRASE("Saves", "Your library of matches was damaged, and was kept as {0}. Matches that could still be "
                             "read from it: {1}.")
                 .with(aside.toStdString(), count));
}

} // namespace baize
