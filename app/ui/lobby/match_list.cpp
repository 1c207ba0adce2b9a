#include "match_list.h"

#include "files/formats/match_stream.h"
#include "rules/practice.h"

#include <QFileInfo>
#include <QLocale>

namespace baize::ui {

MatchList::MatchList(Library &library, Lobby &lobby, PracticeTable &practice, Inspector &inspector, Notices &notices)
    : m_library(library)
    , m_lobby(lobby)
    , m_practice(practice)
    , m_inspector(inspector)
    , m_notices(notices)
{
    m_oldSaves.start(
        [&library](const std::atomic<bool> &isCancelled) { return Result<int>(library.takeInOldSaves(isCancelled)); },
        [this](const Result<int> &count) {
            if (!count)
                m_notices.report(words(count.error()));
            if (count.value_or(0) == 0)
                return;
            m_lobby.refresh();
            refresh();
            m_lobby.offerResume();
        });
}

QVariantMap MatchList::entryOf(const MatchSummary &match) const
{
    const bool isFree = !m_library.isOpenElsewhere(match.id);
    const bool isReadable = isFree && match.setup;
    QStringList details{QLocale().toString(match.playedAt.toLocalTime(), QLocale::ShortFormat),
                        match.shotCount == 1 ? tr("1 shot")
                                             : tr("%Ln shots", nullptr, static_cast<int>(match.shotCount))};
    if (!isFree)
        details << tr("Open in another window");
    else if (!match.setup)
        details << words(match.setup.error());
    else if (match.id == m_lobby.current())
        details << tr("On the table");
    else
        details << (match.isOver ? tr("Finished") : tr("Unfinished"));
    return {{"id", match.id},
            {"title", match.setup ? scoreLineOf(match) : tr("A match that cannot be read")},
            {"detail", details.join(QStringLiteral(" · "))},
            {"canResume", isReadable && !match.isOver},
            {"canInspect", isReadable && match.shotCount > 0},
            {"canExport", isReadable},
            {"canDelete", isFree}};
}

void MatchList::refresh()
{
    m_entries.clear();
    for (const MatchSummary &match : m_library.matches())
        m_entries << entryOf(match);
    emit changed();
}

bool MatchList::inspect(const QString &id)
{
    if (!m_lobby.open(id))
        return false;
    m_inspector.openAtFirstShot();
    return true;
}

void MatchList::remove(const QString &id)
{
    if (m_exports > 0) {
        m_notices.remark(tr("Wait for the export to finish."));
        return;
    }
    emit removing(id);
    if (id == m_lobby.current())
        m_practice.rackUp(practiceGame(), defaultTablePreset());
    const auto removed = m_library.remove(id);
    m_notices.remark(removed ? tr("The match was deleted.") : words(removed.error()));
    m_lobby.refresh();
    refresh();
}

void MatchList::askToExport(const QString &id)
{
    m_chosen = id;
    emit exportWanted();
}

void MatchList::exportChosen(const QString &path)
{
    const auto history = m_library.open(m_chosen);
    if (!history) {
        m_notices.report(words(history.error()));
        return;
    }
    ++m_exports;
    m_notices.remark(tr("Exporting…"));
    m_exporter.post([this, path, match = *history] {
        QMetaObject::invokeMethod(this, [this, path, saved = saveMatch(path, match)] {
            --m_exports;
            m_notices.remark(saved ? tr("Saved as %1.").arg(QFileInfo(path).fileName()) : QString());
            if (!saved)
                m_notices.report(words(saved.error()));
        });
    });
}

void MatchList::takeIn(const FilePath &path)
{
    m_lobby.withholdOffer();
    m_notices.remark(tr("This is a long match. It will open once it has been copied into Your matches."));
    m_reading.start([&library = m_library,
                     path](const std::atomic<bool> &isCancelled) { return library.takeIn(path, isCancelled); },
                    [this](const Result<QString> &id) {
                        if (id)
                            m_lobby.open(*id);
                        else
                            m_notices.report(words(id.error()));
                    });
}

} // namespace baize::ui
