#include "exporter.h"

#include "files/csv.h"
#include "files/diagram.h"
#include "files/storage.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QQuickItemGrabResult>

#include <nlohmann/json.hpp>

namespace baize::ui {

Exporter::Exporter(const Director &director, Opener &opener, const Profiles &profiles)
    : m_director(director)
    , m_opener(opener)
    , m_profiles(profiles)
{
}

QString Exporter::suffixOf(Kind kind)
{
    static constexpr std::array suffixes{"json", "json", "csv", "csv", "svg", "png", "json"};
    return suffixes.at(kind);
}

ShotSetup Exporter::shot() const
{
    const Playback &playback = m_director.parts().playback;
    return playback.isShowing() ? playback.footage()->file()->shot : m_director.aimedShot();
}

Result<std::string> Exporter::textOf(Kind kind, const QString &path) const
{
    const Director::Parts &parts = m_director.parts();
    if (kind == ShotJson)
        return toIndented(toJson(shot()));
    if (kind == ProfileJson) {
        const QString name = m_profiles.names().value(m_profiles.current(), QFileInfo(path).completeBaseName());
        return toIndented(toDocument(parts.physics.physics()->profile, name.toStdString()));
    }
    if (!parts.playback.hasShot())
        return tl::unexpected(tr("There is no shot to save yet.").toStdString());
    const PlayedShot &file = *parts.playback.footage()->file();
    if (kind == ReplayJson)
        return toLine(replayToJson(file.shot, file.outcome)) + "\n";
    if (kind == PathsCsv)
        return pathsToCsv(file, 0.01);
    return kind == Diagram ? toSvg(file) : eventsToCsv(file);
}

bool Exporter::write(const QString &path, const Result<std::string> &bytes) const
{
    Notices &notices = m_director.parts().notices;
    const auto saved = bytes.and_then([&](const std::string &text) { return saveText(path, text); });
    if (saved)
        emit notices.remarked(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    else
        notices.report(toQt(saved.error()));
    return saved.has_value();
}

void Exporter::save(Kind kind, const QString &path, QQuickItem *scene)
{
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

void Exporter::copy()
{
    QGuiApplication::clipboard()->setText(toQt(toIndented(toJson(shot()))));
    emit m_director.parts().notices.remarked(tr("The shot is on the clipboard, as text."));
}

} // namespace baize::ui
