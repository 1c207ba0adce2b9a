#include "library.h"

#include "files/long_match.h"
#include "files/storage.h"
#include "kept_match.h"
#include "text/messages.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace baize {
namespace {

QString freshId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString digestOf(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// Null if another has it. A lock that cannot be made at all, as on a full disk, keeps nobody out.
std::unique_ptr<QLockFile> takeLock(const QString &path)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0); // it lapses only when its process is gone
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

tl::unexpected<Error> openElsewhere()
{
    return fail(Error::Code::CannotWrite, PHRASE("Saves", "That match is open in another window."));
}

} // namespace

Library::Library(const QString &folder, Reporter report)
    : m_folder(folder)
    , m_report(std::move(report))
    , m_store(folder, m_report)
{
}

Library::~Library()
{
    m_writer.post([this] { writeUnsaved(); });
}

void Library::complain(const Message &problem) const
{
    const std::string words = inWords(problem);
    if (const std::scoped_lock lock(m_mutex); std::exchange(m_lastComplaint, words) == words)
        return;
    m_report(problem);
}

void Library::eachMatch(const std::function<bool(const MatchSummary &)> &take) const
{
    std::unique_lock lock(m_mutex);
    const auto unsaved = m_unsaved;
    lock.unlock();
    for (const auto &[id, match] : unsaved) {
        if (!take(MatchSummary::of(id, match->history, match->playedAt)))
            return;
    }
    const auto listed = attempt([&] {
        m_store.eachMatch([&](const MatchSummary &match) { return unsaved.contains(match.id) || take(match); });
    });
    if (!listed)
        complain(PHRASE("Saves", "Your matches cannot be read: {0}.").with(inWords(listed.error())));
}

std::vector<MatchSummary> Library::matches() const
{
    std::vector<MatchSummary> all;
    eachMatch([&](const MatchSummary &match) {
        all.push_back(match);
        return true;
    });
    std::ranges::stable_sort(all, std::greater(), &MatchSummary::playedAt);
    return all;
}

std::optional<MatchSummary> Library::unfinished(const QString &besides) const
{
    std::optional<MatchSummary> found;
    eachMatch([&](const MatchSummary &match) {
        if (!match.isOver && match.setup && match.id != besides && !isOpenElsewhere(match.id))
            found = match;
        return !found;
    });
    return found;
}

std::vector<KeptResult> Library::results() const
{
    std::unique_lock lock(m_mutex);
    const auto unsaved = m_unsaved;
    lock.unlock();
    const auto stored = attempt([&] { return m_store.results(); });
    if (!stored)
        complain(PHRASE("Saves", "Your matches cannot be read: {0}.").with(inWords(stored.error())));
    std::vector<KeptResult> all = stored.value_or(std::vector<KeptResult>());
    for (const auto &[id, match] : unsaved) {
        const auto result = ratedResultOf(match->history.setup, match->history.standing());
        if (result && std::ranges::count(all, id, &KeptResult::match) == 0)
            all.push_back({id, *result});
    }
    return all;
}

QString Library::lockPath(const QString &id) const
{
    return m_folder + "/open-matches/" + digestOf(id); // an id is text from a file, and no fit name for one
}

bool Library::isOpenElsewhere(const QString &id) const
{
    const std::scoped_lock lock(m_mutex);
    const bool isOpenHere = m_open.contains(id) && !m_open.at(id).expired();
    return !isOpenHere && QFileInfo::exists(lockPath(id)) && !takeLock(lockPath(id));
}

Result<std::shared_ptr<KeptMatch>> Library::claim(const QString &id, const MatchSetup &setup)
{
    const std::scoped_lock lock(m_mutex);
    if (auto open = m_open[id].lock())
        return open;
    auto claim = takeLock(lockPath(id));
    if (!claim)
        return openElsewhere();
    auto kept = std::make_shared<KeptMatch>(m_store, m_report, id, setup, std::move(claim));
    m_open[id] = kept;
    return kept;
}

Result<MatchHistory> Library::open(const QString &id)
{
    if (const std::scoped_lock lock(m_mutex); m_unsaved.contains(id))
        return m_unsaved.at(id)->history;
    const auto summary = [&] {
        const auto all = matches();
        const auto found = std::ranges::find(all, id, &MatchSummary::id);
        if (found == all.end())
            throw InputError(PHRASE("Saves", "That match is no longer in your library."));
        return *found;
    };
    return attempt([&] {
        const auto kept = valueOf(claim(id, valueOf(summary().setup)));
        const MatchSummary match = summary(); // only now can no other window change it
        return MatchHistory(valueOf(match.setup), kept, match.size, match.cursor);
    });
}

MatchHistory Library::keep(MatchHistory history)
{
    history.keepIn(valueOf(claim(freshId(), history.setup)));
    return history;
}

QString Library::idOf(const MatchHistory &history)
{
    const auto *kept = dynamic_cast<const KeptMatch *>(history.archive().get());
    return kept ? kept->id() : QString();
}

void Library::save(const MatchHistory &history)
{
    const std::scoped_lock lock(m_mutex);
    m_unsaved[idOf(history)] = std::make_shared<const Unsaved>(Unsaved{history, QDateTime::currentDateTimeUtc()});
    m_writer.post([this] { writeUnsaved(); });
}

void Library::list(const MatchHistory &history)
{
    if (!attempt([&] { return m_store.knows(idOf(history)); }).value_or(false))
        save(history);
}

void Library::writeUnsaved()
{
    std::unique_lock lock(m_mutex);
    const auto unsaved = m_unsaved;
    lock.unlock();
    for (const auto &[id, match] : unsaved) {
        try {
            dynamic_cast<const KeptMatch &>(*match->history.archive()).write(match->history, match->playedAt);
            const std::scoped_lock again(m_mutex);
            std::erase_if(m_unsaved, [written = match](const auto &entry) { return entry.second == written; });
            m_lastComplaint.clear();
        } catch (...) {
            complain(PHRASE("Saves", "Your match could not be written: {0}. Until you quit, it can still be played, "
                                     "and exported from Your matches.")
                         .with(inWords(errorFrom(std::current_exception()))));
        }
    }
}

Result<void> Library::remove(const QString &id)
{
    waitForWrites();
    if (isOpenElsewhere(id))
        return openElsewhere();
    std::unique_lock lock(m_mutex);
    m_unsaved.erase(id);
    lock.unlock();
    return attempt([&] { m_store.remove(id); });
}

void Library::copyIn(const QString &id, const MatchHistory &history, const QDateTime &playedAt,
                     const std::atomic<bool> &isCancelled)
{
    constexpr std::size_t batch = 100; // steps: few enough that no other save waits long

    try {
        MatchStore::Rows rows;
        for (std::size_t index = 0; index < history.size(); ++index) {
            if (isCancelled)
                throw Failure(Error{Error::Code::Cancelled});
            rows.emplace_back(index, history.at(index));
            if (rows.size() == batch)
                m_store.writeAhead(id, history.setup, std::exchange(rows, {}));
        }
        m_store.write(id, history, rows, playedAt);
    } catch (const Failure &) {
        std::ignore = attempt([&] { m_store.abandon(id); });
        throw;
    }
}

Result<QString> Library::takeIn(const FilePath &path, const std::atomic<bool> &isCancelled)
{
    const QString id = freshId();
    return attemptFile(path, [&] { copyIn(id, loadMatch(path), QDateTime::currentDateTimeUtc(), isCancelled); })
        .map([&] { return QString(id); });
}

int Library::takeInOldSaves(const std::atomic<bool> &isCancelled)
{
    int count = 0;
    for (const QFileInfo &file :
         QDir(m_folder + "/matches").entryInfoList({"*.json", "*.json.damaged*"}, QDir::Files, QDir::Time)) {
        // The first release set its own save aside once it had outgrown the limit on a document.
        const bool isAside = file.suffix() != u"json";
        if (isCancelled || (isAside && std::cmp_less_equal(file.size(), largestDocument)))
            continue;
        // Not by its date, which copying changes. If the first release has played it on, its size is new.
        const QString id = digestOf(file.fileName() + u':' + QString::number(file.size()));
        const auto isNew = [&] { return !attempt([&] { return m_store.knows(id); }).value_or(true); };
        const auto turn = isNew() ? takeLock(lockPath(id)) : nullptr;
        if (!turn || !isNew())
            continue;
        const auto taken = attempt([&] { copyIn(id, loadMatch(file.filePath()), file.lastModified(), isCancelled); });
        if (taken)
            ++count;
        else if (taken.error().code == Error::Code::CannotWrite)
            complain(PHRASE("Saves", "Your earlier matches could not be copied into your library: {0}. They are safe "
                                     "where they are.")
                         .with(inWords(taken.error())));
        else if (!isCancelled && !isAside)
            putAsideIfDamaged(file.filePath(), taken.error().in(file.filePath().toStdString()), m_report);
    }
    return count;
}

} // namespace baize
