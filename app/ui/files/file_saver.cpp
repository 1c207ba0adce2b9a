#include "file_saver.h"

#include "files/export/csv.h"
#include "files/export/diagram.h"
#include "files/formats/profile_file.h"
#include "files/formats/replay_file.h"
#include "files/formats/shot_file.h"
#include "files/io/storage.h"
#include "web/drill_sheet.h"
#include "web/viewer.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QQuickItemGrabResult>

#include <nlohmann/json.hpp>

namespace baize::ui {

FileSaver::FileSaver(const TableState &table, const Aim &aim, const Playback &playback, const PhysicsSettings &physics,
                     const Profiles &profiles, MatchList &matches, FileOpener &opener, Filmer &filmer,
                     const MatchReview &review, Notices &notices)
    : m_table(table)
    , m_aim(aim)
    , m_playback(playback)
    , m_physics(physics)
    , m_profiles(profiles)
    , m_matches(matches)
    , m_opener(opener)
    , m_filmer(filmer)
    , m_review(review)
    , m_notices(notices)
{
}

QString FileSaver::suffixOf(Kind kind)
{
    switch (kind) {
    case EventsCsv:
    case PathsCsv:
        return "csv";
    case Diagram:
        return "svg";
    case Picture:
        return "png";
    case Video:
        return "mp4";
    case Animation:
        return "gif";
    case ShotPage:
    case MatchPage:
    case DrillPage:
        return "html";
    default:
        return "json";
    }
}

QString FileSaver::usualNameOf(Kind kind)
{
    const QMap<Kind, QString> names{{ReplayJson, tr("replay")},   {EventsCsv, tr("events")}, {PathsCsv, tr("paths")},
                                    {ProfileJson, tr("physics")}, {MatchJson, tr("match")},  {MatchPage, tr("match")},
                                    {DrillPage, tr("drill")}};
    return names.value(kind, tr("shot")) + u'.' + suffixOf(kind);
}

QString FileSaver::pathFor(Kind kind, const QUrl &chosen, const QUrl &folder)
{
    // Qt 6.4's own dialog joins a typed name to the folder's path, and then takes that for a URL. So a % in either is
    // escaped or decoded, and only the name has to be won back.
    const QString typed = QUrl::fromPercentEncoding(chosen.toEncoded()).section(u'/', folder.path().count(u'/') + 1);
    const QString path = chosen.isLocalFile() ? chosen.toLocalFile() : QDir(folder.toLocalFile()).filePath(typed);
    return QFileInfo(path).suffix().isEmpty() ? path + u'.' + suffixOf(kind) : path;
}

bool FileSaver::exists(const QString &path)
{
    return QFileInfo::exists(path);
}

ShotSetup FileSaver::shot() const
{
    return m_playback.isShowing() ? m_playback.footage()->played()->shot : m_aim.shot();
}

Result<std::string> FileSaver::textOf(Kind kind, const QString &path) const
{
    constexpr double pathStep = 0.01; // s

    if (kind == ShotJson)
        return toIndented(toJson(shot()));
    if (kind == ProfileJson) {
        const QString name = m_profiles.names().value(m_profiles.current(), QFileInfo(path).completeBaseName());
        return toIndented(toDocument(m_physics.resolvedProfiles(), m_physics.table(), name.toStdString()));
    }
    if (kind == DrillPage) {
        if (!m_table.rack().drill)
            return fail(Error::Code::CannotWrite, PHRASE("Errors", "There is no drill on the table."));
        return web::toHtml(*m_table.rack().drill);
    }
    if (!m_playback.hasShot())
        return fail(Error::Code::CannotWrite, PHRASE("Errors", "There is no shot to save yet."));
    const PlayedShot &played = *m_playback.footage()->played();
    if (kind == ReplayJson)
        return replayToLine(played.shot, played.outcome) + "\n";
    if (kind == ShotPage)
        return web::toHtml(played);
    if (kind == PathsCsv)
        return pathsToCsv(played, pathStep);
    return kind == Diagram ? toSvg(played) : eventsToCsv(played);
}

bool FileSaver::write(const QString &path, const Result<std::string> &bytes) const
{
    const auto saved = bytes.and_then([&](const std::string &text) { return saveText(path, text); });
    tell(path, saved);
    return saved.has_value();
}

void FileSaver::saveMatchPage(const QString &path)
{
    const auto review = m_review.isReady() ? std::optional(*m_review.review()) : std::nullopt;
    m_pageWriter.post([this, path, review, match = m_table.history()] {
        const auto produce
            = [&](const PieceWriter &write) { web::writeHtml(match, review ? &*review : nullptr, write); };
        const auto saved = attempt([&] { valueOf(savePieces(path, produce)); });
        QMetaObject::invokeMethod(this, [this, path, saved] { tell(path, saved); });
    });
}

void FileSaver::tell(const QString &path, const Result<void> &saved) const
{
    if (saved)
        m_notices.remark(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    else if (saved.error().code != Error::Code::Cancelled)
        m_notices.report(words(saved.error()));
}

bool FileSaver::allows(Kind kind) const
{
    const bool holdsPosition = kind == ShotJson || kind == ReplayJson || kind == EventsCsv || kind == PathsCsv
                               || kind == Diagram || kind == ShotPage || kind == MatchPage;
    return !holdsPosition || allowsAnalysis(m_table, m_notices);
}

void FileSaver::save(Kind kind, const QString &path, QQuickItem *scene)
{
    if (!allows(kind))
        return;
    if (kind == MatchJson) {
        m_matches.exportChosen(path);
        return;
    }
    if (kind == MatchPage) {
        saveMatchPage(path);
        return;
    }
    if (kind == Video || kind == Animation) {
        m_filmer.film(path, [this, path](const Result<void> &saved) { tell(path, saved); });
        return;
    }
    if (kind != Picture) {
        if (write(path, textOf(kind, path)) && suffixOf(kind) == u"json")
            m_opener.remember(path);
        return;
    }
    const auto grab = scene->grabToImage();
    connect(
        grab.get(), &QQuickItemGrabResult::ready, this,
        [this, path, grab] {
            QBuffer buffer;
            grab->image().save(&buffer, "png");
            std::ignore = write(path, buffer.data().toStdString());
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void FileSaver::copy()
{
    if (!allows(ShotJson))
        return;
    QGuiApplication::clipboard()->setText(toQt(toIndented(toJson(shot()))));
    m_notices.remark(tr("The shot is on the clipboard, as text."));
}

} // namespace baize::ui
