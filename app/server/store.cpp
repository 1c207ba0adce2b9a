#include "store.h"

#include "library/database.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace baize::server {
namespace {

constexpr int serverStoreVersion = 1;

/// docs/reference/server.md describes them.
constexpr std::array schema{
    "CREATE TABLE matches (id TEXT PRIMARY KEY, terms TEXT NOT NULL)",
    // Apart from the terms, since this row is written again with every step.
    "CREATE TABLE records (match TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE, is_over INTEGER NOT NULL, "
    "expires_at INTEGER NOT NULL, body TEXT NOT NULL)",
    "CREATE TABLE tokens (hash BLOB PRIMARY KEY, match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, role "
    "INTEGER NOT NULL)",
    "CREATE INDEX tokens_by_match ON tokens (match)",
    "CREATE TABLE steps (match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL, place "
    "INTEGER, body BLOB NOT NULL, PRIMARY KEY (match, number))",
    "CREATE TABLE sweeps (id INTEGER PRIMARY KEY, swept_at INTEGER NOT NULL)"};

QVariant sqlOf(const std::string &text)
{
    return QString::fromStdString(text);
}

QVariant sqlOf(std::size_t number)
{
    return static_cast<qint64>(number);
}

QVariant sqlOf(Time time)
{
    return qint64{time.count()};
}

void prepare(const Database &database, const QString &path)
{
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > serverStoreVersion) {
        throw Failure(Error{Error::Code::TooNew,
                            PHRASE("Saves", "its version is {0}; expected at most {1}: a newer Baize wrote this, so it "
                                            "is left as it is")
                                .with(version, serverStoreVersion),
                            path.toStdString()});
    }
    database.run("PRAGMA journal_mode = WAL");
    database.run("PRAGMA synchronous = FULL"); // a commit then survives a power cut
    database.run("PRAGMA foreign_keys = ON");
    if (version > 0)
        return;
    database.run("BEGIN IMMEDIATE");
    for (const char *statement : schema)
        database.run(statement);
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(serverStoreVersion));
    database.run("COMMIT");
}

void insert(const Database &database, const Store::Write &write, std::size_t mostOpenMatches)
{
    const QVariant match = sqlOf(write.match);
    if (!write.terms.empty()) {
        if (database.value("SELECT count(*) FROM records WHERE NOT is_over").toULongLong() >= mostOpenMatches)
            throw Failure(Error{Error::Code::ServerFull});
        database.run("DELETE FROM matches WHERE id = ?", {match}); // one that has expired, and is not yet swept away
        database.run("INSERT INTO matches VALUES (?, ?)", {match, sqlOf(write.terms)});
    }
    database.run("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)",
                 {match, write.isOver, sqlOf(write.expiresAt), sqlOf(write.record)});
    // A token that is taken keeps its meaning, so a client that chooses one harms only itself.
    for (const auto &[hash, role] : write.hashes)
        database.run("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?)", {hash, match, static_cast<int>(role)});
    if (write.packedStep.isEmpty())
        return;
    if (write.index == 0) // both players have seen the last match end, since both asked for this one
        database.run("DELETE FROM steps WHERE match = ?", {match});
    database.run("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?)",
                 {match, sqlOf(write.step), write.index ? sqlOf(*write.index) : QVariant(), write.packedStep});
}

std::string unpacked(const QVariant &body)
{
    const QByteArray message = qUncompress(body.toByteArray());
    if (message.isEmpty())
        throw InputError(PHRASE("Online", "a stored step is missing or damaged"));
    return message.toStdString();
}

} // namespace

/// The system's lock on the folder, which needs no room on the disk and ends with the process.
class Store::FolderLock {
public:
    explicit FolderLock(const QString &folder)
    {
        // It holds the seeds and the players' chat.
        if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
            QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_descriptor = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (m_descriptor >= 0 && flock(m_descriptor, LOCK_EX | LOCK_NB) == 0)
            return;
        const Message reason = m_descriptor < 0 ? PHRASE("Online", "it is not a folder, and cannot be made one")
                                                : PHRASE("Online", "another Baize server is using it");
        close(m_descriptor);
        throw Failure(Error{Error::Code::CannotWrite, reason, folder.toStdString()});
    }

    ~FolderLock() { close(m_descriptor); }
    FolderLock(const FolderLock &) = delete;
    FolderLock &operator=(const FolderLock &) = delete;

private:
    int m_descriptor;
};

Store::Store(const QString &folder, std::size_t mostOpenMatches)
    : m_path(folder + "/matches.sqlite")
    , m_mostOpenMatches(mostOpenMatches)
    , m_lock(std::make_unique<FolderLock>(folder))
{
    std::promise<void> opened;
    auto opening = opened.get_future();
    m_writer = std::jthread(std::bind_front(&Store::serve, this), std::move(opened));
    opening.get();
}

Store::~Store() = default;

void Store::serve(const std::stop_token &stop, std::promise<void> opened)
{
    const Database database(m_path);
    if (const auto prepared = attempt([&] { prepare(database, m_path); }); !prepared) {
        opened.set_exception(std::make_exception_ptr(Failure(prepared.error())));
        return;
    }
    opened.set_value();

    const auto nextTasks = [&] {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, stop, [&] { return !m_tasks.empty(); });
        return std::exchange(m_tasks, {});
    };
    for (auto tasks = nextTasks(); !tasks.empty(); tasks = nextTasks()) {
        // If they fail together, each is tried alone, so that one match's trouble is not another's.
        const Result<void> all = commit(database, tasks);
        for (const Task &task : tasks)
            task.done(all || tasks.size() == 1 ? all : commit(database, {&task, 1}));
    }
}

Result<void> Store::commit(const Database &database, std::span<const Task> tasks)
{
    const auto committed = attempt([&] {
        database.run("BEGIN IMMEDIATE");
        for (const Task &task : tasks)
            task.work(database);
        database.run("COMMIT");
    });
    if (!committed) {
        std::ignore = attempt([&] { database.run("ROLLBACK"); }); // SQLite may have done so already
        // On a full disk, this lets the log's own room be used again.
        if (committed.error().code == Error::Code::CannotWrite)
            std::ignore = attempt([&] { database.run("PRAGMA wal_checkpoint(PASSIVE)"); });
    }
    return committed;
}

void Store::add(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_wake.notify_one();
}

QByteArray Store::pack(const std::string &message)
{
    constexpr int quickest = 1; // zlib's level; the usual one saves a tenth more, in three times as long
    return message.empty() ? QByteArray() : qCompress(QByteArray::fromStdString(message), quickest);
}

void Store::write(Write write, Done done)
{
    add({[this, write = std::move(write)](const Database &database) { insert(database, write, m_mostOpenMatches); },
         std::move(done)});
}

void Store::sweep(Time now, Done done)
{
    constexpr int batch = 20;                 // matches: few enough that no shot waits long behind them
    constexpr std::chrono::minutes margin(1); // so that a match that is open has noticed its end first

    const auto work = [now, before = now - margin](const Database &database) {
        database.run("DELETE FROM matches WHERE id IN (SELECT match FROM records WHERE expires_at < ? LIMIT ?)",
                     {sqlOf(before), batch});
        database.run("INSERT OR REPLACE INTO sweeps VALUES (0, ?)", {sqlOf(now)});
    };
    add({work, std::move(done)});
}

std::optional<Time> Store::lastSweep() const
{
    const QVariant time = Database(m_path).value("SELECT swept_at FROM sweeps");
    return time.isValid() ? std::optional(Time(time.toLongLong())) : std::nullopt;
}

std::optional<Store::Grant> Store::grantFor(const QByteArray &hash) const
{
    std::optional<Grant> grant;
    Database(m_path).each("SELECT match, role FROM tokens WHERE hash = ?", {hash}, [&](const QVariantList &row) {
        grant = {row[0].toString().toStdString(), static_cast<Role>(row[1].toInt())};
        return false;
    });
    return grant;
}

std::optional<Store::Match> Store::match(const std::string &id) const
{
    std::optional<Match> found;
    Database(m_path).each("SELECT terms, body FROM matches JOIN records ON match = id WHERE id = ?", {sqlOf(id)},
                          [&](const QVariantList &row) {
                              found = {row[0].toString().toStdString(), row[1].toString().toStdString()};
                              return false;
                          });
    return found;
}

std::vector<Store::Step> Store::steps(const std::string &match, std::size_t first, std::size_t last,
                                      std::size_t bytes) const
{
    std::vector<Step> found;
    std::size_t size = 0;
    Database(m_path).each("SELECT number, body FROM steps WHERE match = ? AND number BETWEEN ? AND ? ORDER BY number",
                          {sqlOf(match), sqlOf(first), sqlOf(last)}, [&](const QVariantList &row) {
                              std::string message = unpacked(row[1]);
                              size += message.size();
                              found.push_back({row[0].toULongLong(), std::move(message)});
                              return size < bytes;
                          });
    return found;
}

std::string Store::stepAt(const std::string &match, std::size_t index) const
{
    return unpacked(Database(m_path).value("SELECT body FROM steps WHERE match = ? AND place = ? ORDER BY number DESC",
                                           {sqlOf(match), sqlOf(index)}));
}

} // namespace baize::server
