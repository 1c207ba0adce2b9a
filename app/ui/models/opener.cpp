#include "opener.h"

#include "files/pooltool.h"
#include "files/storage.h"
#include "play/shooting.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include <nlohmann/json.hpp>

namespace baize::ui {

Opener::Opener(Director &director, Lobby &lobby, Inspector &inspector, Profiles &profiles, Preferences &preferences)
    : m_director(director)
    , m_lobby(lobby)
    , m_inspector(inspector)
    , m_profiles(profiles)
    , m_preferences(preferences)
{
}

void Opener::tell(const Result<void> &result) const
{
    if (!result)
        m_director.parts().notices.report(toQt(result.error()));
}

Result<void> Opener::open(const QString &path, bool playsAtOnce)
{
    return attemptFile(path, [&] { openDocument(Node(parseAnyFile(path)), path, playsAtOnce); });
}

Result<void> Opener::openOwn(const QString &path)
{
    return open(path).map([&] { remember(path); });
}

void Opener::openUrl(const QUrl &url)
{
    tell(url.isLocalFile() ? openOwn(url.toLocalFile())
                           : tl::unexpected(url.toString().toStdString() + " is not a file on this computer"));
}

void Opener::openText(const QString &text)
{
    tell(attemptFile(tr("The pasted text"), [&] { openDocument(Node(parseText(text.toStdString())), {}, false); }));
}

void Opener::paste()
{
    openText(QGuiApplication::clipboard()->text());
}

void Opener::openDocument(const Node &node, const QString &path, bool playsAtOnce)
{
    const Director::Parts &parts = m_director.parts();
    if (isFromPooltool(node)) {
        const auto [json, notes] = importPooltool(node);
        openDocument(Node(json), path, playsAtOnce);
        for (const std::string &note : notes)
            parts.notices.report(tr("Imported, with a note: %1.").arg(toQt(note)));
    } else if (isMatch(node)) {
        m_lobby.continueMatch({path, readMatch(node)});
    } else if (isSameName(node.textOr("format"), "baize-physics")
               || (!node.find("format") && !node.find("balls") && node.find("preset"))) {
        QString name = toQt(node.textOr("name")).simplified();
        if (name.isEmpty())
            name = path.isEmpty() ? tr("Pasted") : QFileInfo(path).completeBaseName();
        valueOf(m_profiles.import(readProfileSet(node), name));
        emit parts.notices.remarked(tr("The physics now follows “%1”.").arg(name));
    } else if (isReplay(node)) {
        PlayedShot replay = readReplay(node);
        m_director.practise(replay.shot);
        m_director.adopt(std::move(replay));
        m_inspector.open();
        parts.playback.restart();
    } else {
        const ShotSetup file = readShot(node, parts.physics.profiles());
        std::ignore = valueOf(resolve(file.physics, parts.physics.catalog()));
        m_director.practise(file);
        if (playsAtOnce && (file.strike || !isAtRest(file.layout)))
            m_director.play(file.strike);
    }
}

void Opener::remember(const QString &path)
{
    constexpr std::size_t longestList = 8;
    const std::string absolute = QFileInfo(path).absoluteFilePath().toStdString();
    std::vector<std::string> paths = m_preferences.settings().recent;
    std::erase(paths, absolute);
    paths.insert(paths.begin(), absolute);
    paths.resize(std::min(paths.size(), longestList));
    m_preferences.set(&Settings::recent, paths);
    emit recentChanged();
}

QVariantList Opener::recent() const
{
    QVariantList entries;
    for (const std::string &path : m_preferences.settings().recent)
        entries << QVariantMap{{"name", QFileInfo(toQt(path)).fileName()}, {"path", toQt(path)}};
    return entries;
}

} // namespace baize::ui
